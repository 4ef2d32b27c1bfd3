find_package(rapidcheck REQUIRED)

add_executable(format-properties format_properties.cpp)
uit_own_target(format-properties)
target_compile_options(format-properties PRIVATE -O0)
target_link_libraries(format-properties PRIVATE uit_format uit_check rapidcheck)
add_test(NAME format-properties COMMAND format-properties)
set_tests_properties(format-properties PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=300")
