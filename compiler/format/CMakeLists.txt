uit_layer(uit_format LINKS uit_source PRIVATE_LINKS uit_syntax)
