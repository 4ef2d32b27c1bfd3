find_package(rapidcheck REQUIRED)

add_executable(compiler-properties any_bytes.cpp overlap.cpp round_trip.cpp scanner.cpp)
uit_own_target(compiler-properties)
target_compile_options(compiler-properties PRIVATE -O0)
target_link_libraries(compiler-properties PRIVATE uit_recording uit_emit uit_lexer uit_catch_main rapidcheck uit::steps)
add_test(NAME compiler-properties COMMAND compiler-properties)
set_tests_properties(compiler-properties PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=400")
