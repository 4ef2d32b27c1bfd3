uit_layer(uit_wire LINKS uit_model PRIVATE_LINKS nlohmann_json::nlohmann_json)
