uit_layer(uit_diagnostics LINKS uit_source fmt::fmt-header-only PRIVATE_LINKS nlohmann_json::nlohmann_json)
