# The report's style and script are written as files of their own and compiled in.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.css report.js)
file(READ report.css style)
file(READ report.js script)
file(CONFIGURE OUTPUT report_assets.h @ONLY CONTENT [[
#pragma once
inline constexpr const char* reportStyle = R"asset(@style@)asset";
inline constexpr const char* reportScript = R"asset(@script@)asset";
]])

uit_layer(uit_suite LINKS uit_runtime uit_system PRIVATE_LINKS fmt::fmt-header-only nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(uit_suite PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
