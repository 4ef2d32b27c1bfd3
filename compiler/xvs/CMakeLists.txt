find_package(pugixml REQUIRED)
uit_layer(uit_xvs LINKS uit_check PRIVATE_LINKS uit_recording pugixml::pugixml)
