uit_layer(uit_driver OBJECT LINKS uit_api uit_system uit_wire PRIVATE_LINKS uit_pattern fmt::fmt-header-only Threads::Threads)
add_dependencies(uit_driver uit-keeper)
set_source_files_properties(host_messages.cpp PROPERTIES COMPILE_DEFINITIONS UIT_VERSION="${PROJECT_VERSION}")
