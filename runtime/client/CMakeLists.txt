uit_layer(uit_client OBJECT LINKS uit_api uit_wire PRIVATE_LINKS fmt::fmt-header-only)
