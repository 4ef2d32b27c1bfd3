# The system's Python comes first: it is the one that sees the distribution's pytest and PyQt6.
find_program(UIT_PYTHON NAMES python3 python HINTS /usr/bin REQUIRED)

# Each test_*.py file is one CTest test. They use uit as a user does, through its command line. Further arguments go to
# pytest.
function(uit_add_suites suites)
  foreach(suite IN LISTS suites)
    add_test(NAME "${suite}" COMMAND "${UIT_PYTHON}" -B -m pytest -q -p no:cacheprovider "${suite}" ${ARGN}
             WORKING_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set_tests_properties("${suite}" PROPERTIES ENVIRONMENT "UIT_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 900
                         SKIP_RETURN_CODE 77)
  endforeach()
endfunction()
