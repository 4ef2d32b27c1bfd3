# The standard vocabularies are built in, as text.
file(GLOB standard CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/stdlib/*.uitv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${standard})
set(entries "")
foreach(file IN LISTS standard)
  file(READ "${file}" text)
  cmake_path(GET file FILENAME name)
  uit_string_literal(text "${text}")
  string(APPEND entries "{\"stdlib/${name}\", ${text}},\n")
endforeach()
file(CONFIGURE OUTPUT standard_sources.inc CONTENT "@entries@" @ONLY)

uit_layer(uit_check LINKS uit_syntax uit_vocabulary PRIVATE_LINKS uit_pattern)
target_include_directories(uit_check PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
