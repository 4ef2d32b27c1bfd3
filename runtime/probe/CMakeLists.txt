# The probe includes only Qt's public headers, so one that is built on an older Qt 6 also loads into a newer one.
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Test Widgets)
find_package(Qt6 QUIET COMPONENTS Quick)

function(uit_probe_library target kind folder)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(${target} ${kind} ${sources})
  uit_own_target(${target})
  target_link_options(${target} PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:LINKER:--no-undefined>)
  # The preloaded library is there to define names of others.
  if(NOT target STREQUAL uit_preload)
    uit_limit_exports(${target})
  endif()
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${folder}" RUNTIME_OUTPUT_DIRECTORY "${folder}"
                        BUILD_RPATH_USE_ORIGIN ON INSTALL_RPATH "$ORIGIN;$ORIGIN/../..")
endfunction()

# Everything that does not depend on a toolkit. It links Qt GUI alone, and takes only declarations from Qt Test.
uit_probe_library(uit_probe_core SHARED "${UIT_LIB_DIR}/uit" platform core verbs steering display desktop watch survey
                  recorder connection platform/${UIT_SYSTEM})
target_link_libraries(uit_probe_core PUBLIC Qt6::Gui uit_model PRIVATE uit_api uit_system uit_wire ${CMAKE_DL_LIBS})
target_compile_definitions(uit_probe_core PRIVATE UIT_ENABLE_BREAKPOINTS)

uit_probe_library(uit_probe_widgets MODULE "${UIT_LIB_DIR}/uit" widgets)
target_link_libraries(uit_probe_widgets PRIVATE uit_probe_core Qt6::Widgets)

uit_probe_library(uit_preload MODULE "${UIT_LIB_DIR}/uit/preload" platform/preload platform/preload/${UIT_SYSTEM})
target_link_libraries(uit_preload PRIVATE uit_wire ${CMAKE_DL_LIBS})
if(WIN32)
  target_link_libraries(uit_probe_core PRIVATE dbghelp)
  target_link_libraries(uit_preload PRIVATE uit_system synchronization winmm)
  # It is also loaded into programs that have none of MinGW's libraries.
  target_link_options(uit_preload PRIVATE $<$<BOOL:${MINGW}>:-static>)
else()
  # Its sources differ in the size of time_t.
  set_target_properties(uit_preload PROPERTIES UNITY_BUILD OFF CXX_VISIBILITY_PRESET hidden)
  # It is also loaded into programs that have no sanitizer's runtime, nor C++'s. A stand-in must not allocate.
  target_compile_options(uit_preload PRIVATE -fno-sanitize=all -fno-exceptions -U_FORTIFY_SOURCE -ftls-model=initial-exec)
  target_link_options(uit_preload PRIVATE -fno-sanitize=all LINKER:--as-needed)
endif()

uit_probe_library(uit_probe MODULE "${UIT_QT_PLUGIN_DIR}/generic" plugin)
set_target_properties(uit_probe PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
target_link_libraries(uit_probe PRIVATE uit_probe_core)
add_dependencies(uit_probe uit_probe_widgets uit_preload)

if(TARGET Qt6::Quick)
  uit_probe_library(uit_probe_quick MODULE "${UIT_LIB_DIR}/uit" quick)
  target_link_libraries(uit_probe_quick PRIVATE uit_probe_core Qt6::Quick)
  add_dependencies(uit_probe uit_probe_quick)
endif()

find_package(Qt6 QUIET COMPONENTS WebEngineCore)
if(TARGET Qt6::WebEngineCore)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/page.js)
  file(READ web/page.js script)
  uit_string_literal(script "${script}")
  file(CONFIGURE OUTPUT web/page_script.h @ONLY CONTENT [[
#pragma once
inline constexpr const char* pageScript = @script@;
]])
  uit_probe_library(uit_probe_web MODULE "${UIT_LIB_DIR}/uit" web)
  target_include_directories(uit_probe_web PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/web")
  target_link_libraries(uit_probe_web PRIVATE uit_probe_core Qt6::WebEngineCore Qt6::Qml)
  add_dependencies(uit_probe uit_probe_web)
endif()
