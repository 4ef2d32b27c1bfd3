uit_layer(uit_source LINKS uit_model uit_llvm PRIVATE_LINKS PkgConfig::utf8proc)
