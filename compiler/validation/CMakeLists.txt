find_package(pugixml REQUIRED)
uit_layer(uit_validation LINKS uit_check PRIVATE_LINKS uit_recording pugixml::pugixml)
