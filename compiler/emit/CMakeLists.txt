find_package(pugixml REQUIRED)
uit_layer(uit_emit LINKS uit_plan uit_diagnostics PRIVATE_LINKS nlohmann_json::nlohmann_json pugixml::pugixml)
