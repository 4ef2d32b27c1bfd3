uit_layer(uit_player LINKS uit_runtime uit_plan PRIVATE_LINKS uit_system fmt::fmt-header-only)
