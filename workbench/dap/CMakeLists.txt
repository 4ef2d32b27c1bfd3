find_package(Threads REQUIRED)
uit_layer(uit_dap LINKS uit_workbench PRIVATE_LINKS uit_lsp nlohmann_json::nlohmann_json Threads::Threads)
