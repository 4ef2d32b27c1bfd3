uit_layer(uit_project LINKS uit_check uit_xvs PRIVATE_LINKS uit_pattern uit_system uit_recording tomlplusplus::tomlplusplus Threads::Threads)
