find_package(pugixml REQUIRED)

uit_layer(uit_lint LINKS uit_project PRIVATE_LINKS pugixml::pugixml)
