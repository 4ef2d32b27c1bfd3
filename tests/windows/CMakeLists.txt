# The suite on Windows: its own tests, and those of the other folders that need neither Linux nor Qt Quick.
include(../Suites.cmake)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

# Each is put where the tests of its folder look for it.
function(uit_add_test_app name folder)
  add_executable(${name} ${ARGN})
  uit_own_target(${name})
  target_compile_definitions(${name} PRIVATE UIT_ENABLE_BREAKPOINTS)
  target_link_libraries(${name} PRIVATE Qt6::Widgets uit::breakpoints)
  set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/${folder}")
endfunction()

file(GLOB gallery CONFIGURE_DEPENDS ../probe/widgets-gallery/*.cpp)
uit_add_test_app(widgets-gallery probe ${gallery})
uit_add_test_app(unruly-app running ../running/unruly_app.cpp)
uit_add_test_app(timed-app steering ../steering/timed_app.cpp)
uit_add_test_app(native-app windows native_app.cpp)

# Order Desk's own uit.toml names the folder `build`.
set(example "${PROJECT_SOURCE_DIR}/examples/order-desk")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/order-desk.toml" @ONLY CONTENT [[
tests = ['@example@/uitest']
vocabularies = ['@example@/uitest/vocabulary']
plugins = ["lib/liborder-desk-steps.so"]

[app]
command = ["bin/order-desk"]
]])

if(CMAKE_CROSSCOMPILING)
  file(CONFIGURE OUTPUT "${UIT_BIN_DIR}/uit" CONTENT [[#!/bin/sh
exec wine "$0.exe" "$@"
]] @ONLY)
  file(CHMOD "${UIT_BIN_DIR}/uit" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests" test_*.py ../compiler/test_*.py)
list(APPEND suites diagnostics/test_diagnostics.py desktop/test_desktop.py running/test_failures.py
     steering/test_clock.py steering/test_threads.py)
uit_add_suites("${suites}" -m "not linux" -k "not quick")
