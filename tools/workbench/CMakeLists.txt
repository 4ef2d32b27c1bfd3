find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
uit_layer(uit_workbench LINKS uit_fold uit_project uit_runtime PRIVATE_LINKS uit_recording pugixml::pugixml nlohmann_json::nlohmann_json)
