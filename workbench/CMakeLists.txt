find_package(nlohmann_json 3.11 REQUIRED)
uit_layer(uit_workbench LINKS uit_emit uit_fold uit_player uit_project uit_runtime uit_system uit_wire PRIVATE_LINKS uit_examine uit_lsp uit_recording nlohmann_json::nlohmann_json)
add_subdirectory(dap)
add_subdirectory(shell)
