uit_add_vocabulary(language-steps VOCABULARY class.uitv SOURCES code_steps.cpp)
set_target_properties(language-steps PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${UIT_LIB_DIR}/tests")

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.uit)
uit_add_tests(language-tests APP order-desk SCRIPTS ${scripts} SOURCES by_hand.cpp PLUGINS language-steps)
# Generated code must be clean for those who build it with warnings on.
uit_own_target(language-tests)
target_compile_options(language-tests PRIVATE -O0)
