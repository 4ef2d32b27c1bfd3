uit_layer(uit_plan LINKS uit_model)
