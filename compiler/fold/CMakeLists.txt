uit_layer(uit_fold LINKS uit_check uit_emit PRIVATE_LINKS nlohmann_json::nlohmann_json)
