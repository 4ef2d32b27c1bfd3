add_subdirectory(system)
add_subdirectory(keeper)
uit_layer(uit_driver OBJECT LINKS uit_api uit_wire
          PRIVATE_LINKS uit_system fmt::fmt-header-only Threads::Threads ${CMAKE_DL_LIBS})
add_dependencies(uit_driver uit-keeper)
