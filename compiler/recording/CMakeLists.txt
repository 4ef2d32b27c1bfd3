uit_layer(uit_recording LINKS uit_check PRIVATE_LINKS nlohmann_json::nlohmann_json)
