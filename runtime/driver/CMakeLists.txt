uit_layer(uit_driver OBJECT LINKS uit_api uit_wire PRIVATE_LINKS fmt::fmt-header-only Threads::Threads ${CMAKE_DL_LIBS})
