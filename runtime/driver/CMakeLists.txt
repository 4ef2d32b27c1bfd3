uit_layer(uit_driver OBJECT LINKS uit_api uit_system uit_wire PRIVATE_LINKS uit_pattern fmt::fmt-header-only Threads::Threads)
add_dependencies(uit_driver uit-keeper)
