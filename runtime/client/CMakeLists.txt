uit_layer(uit_client OBJECT LINKS uit_api uit_wire PRIVATE_LINKS uit_pattern fmt::fmt-header-only)
