uit_layer(uit_player LINKS uit_runtime uit_plan PRIVATE_LINKS fmt::fmt-header-only ${CMAKE_DL_LIBS})
