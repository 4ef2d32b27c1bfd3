uit_layer(uit_shell LINKS uit_workbench PRIVATE_LINKS uit_format)
