find_package(rapidcheck REQUIRED)

add_executable(fold-properties fold_properties.cpp)
uit_own_target(fold-properties)
target_compile_options(fold-properties PRIVATE -O0)
target_link_libraries(fold-properties PRIVATE uit_fold rapidcheck)
add_test(NAME fold-properties COMMAND fold-properties)
set_tests_properties(fold-properties PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=200")

uit_add_vocabulary(notes-steps VOCABULARY notes.uitv SOURCES notes.cpp)
