uit_layer(uit_project LINKS uit_check PRIVATE_LINKS uit_recording tomlplusplus::tomlplusplus Threads::Threads)
