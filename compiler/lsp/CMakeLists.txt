uit_layer(uit_lsp PRIVATE_LINKS uit_system uit_project uit_format uit_lint nlohmann_json::nlohmann_json)
target_compile_definitions(uit_lsp PRIVATE UIT_VERSION="${PROJECT_VERSION}")
