uit_layer(uit_player OBJECT LINKS uit_api uit_wire PRIVATE_LINKS fmt::fmt-header-only ${CMAKE_DL_LIBS})
