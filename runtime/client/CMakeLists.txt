uit_layer(uit_client OBJECT LINKS uit_api uit_driver PRIVATE_LINKS uit_pattern fmt::fmt-header-only)
