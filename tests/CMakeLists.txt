include(Suites.cmake)
include("${PROJECT_SOURCE_DIR}/cmake/Layers.cmake")

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
list(FILTER suites EXCLUDE REGEX "^windows/")
uit_add_suites("${suites}")
add_test(NAME newest-qt COMMAND "${PROJECT_SOURCE_DIR}/scripts/test-newest-qt")
set_tests_properties(newest-qt PROPERTIES ENVIRONMENT "UIT_BUILD=${PROJECT_BINARY_DIR}" SKIP_RETURN_CODE 77)
# Each of these fills every core by itself.
set_tests_properties(installing/test_packages.py lsp/test_vscode.py newest-qt PROPERTIES RUN_SERIAL ON TIMEOUT 1500)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX "/windows/CMakeLists.txt$")
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
