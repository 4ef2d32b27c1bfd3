uit_layer(uit_vocabulary LINKS uit_diagnostics uit_plan)
