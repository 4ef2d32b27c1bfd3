uit_layer(uit_examine LINKS uit_runtime uit_wire PRIVATE_LINKS uit_system uit_suite fmt::fmt-header-only)
