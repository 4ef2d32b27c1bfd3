# Regular expressions outside the app. The probe has Qt's, which is PCRE2 too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
uit_layer(uit_pattern PRIVATE_LINKS PkgConfig::pcre2)
