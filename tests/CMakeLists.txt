# The system's Python comes first: it is the one that sees the distribution's pytest and PyQt6.
find_program(UIT_PYTHON python3 HINTS /usr/bin REQUIRED)

include("${PROJECT_SOURCE_DIR}/cmake/Layers.cmake")

# Each test_*.py file is one CTest test. They use uit as a user does, through its command line.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
foreach(suite IN LISTS suites)
  add_test(NAME "${suite}" COMMAND "${UIT_PYTHON}" -B -m pytest -q -p no:cacheprovider "${suite}"
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties("${suite}" PROPERTIES ENVIRONMENT "UIT_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 900
                       SKIP_RETURN_CODE 77)
endforeach()
add_test(NAME newest-qt COMMAND "${PROJECT_SOURCE_DIR}/scripts/test-newest-qt")
set_tests_properties(newest-qt PROPERTIES ENVIRONMENT "UIT_BUILD=${PROJECT_BINARY_DIR}" SKIP_RETURN_CODE 77)
# Each of these fills every core by itself.
set_tests_properties(installing/test_packages.py lsp/test_vscode.py newest-qt PROPERTIES RUN_SERIAL ON TIMEOUT 1500)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
