# The report's style and script are written as files of their own and compiled in.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.css report_steps.js report.js)
file(READ report.css style)
file(READ report_steps.js stepsScript)
file(READ report.js listScript)
uit_string_literal(style "${style}")
uit_string_literal(script "\"use strict\";\n${stepsScript}${listScript}")
file(CONFIGURE OUTPUT report_assets.h @ONLY CONTENT [[
#pragma once
inline constexpr const char* reportStyle = @style@;
inline constexpr const char* reportScript = @script@;
]])

# Static where it can be, because start-up time is what a commit hook feels.
find_library(UIT_PNG_LIBRARY NAMES libpng16.a png16 libpng16 REQUIRED)
find_library(UIT_ZLIB_LIBRARY NAMES libz.a z zlib REQUIRED)
find_path(UIT_PNG_INCLUDE_DIR png.h REQUIRED)

uit_layer(uit_suite LINKS uit_runtime uit_system PRIVATE_LINKS "${UIT_PNG_LIBRARY}" "${UIT_ZLIB_LIBRARY}"
          fmt::fmt-header-only nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(uit_suite PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(uit_suite SYSTEM PRIVATE "${UIT_PNG_INCLUDE_DIR}")
