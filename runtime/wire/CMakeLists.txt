uit_layer(uit_wire LINKS uit_plan PRIVATE_LINKS nlohmann_json::nlohmann_json)
