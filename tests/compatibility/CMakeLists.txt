# What was written for release 0.1, built as its users build it.
set(old 0.1/order-desk)
uit_add_vocabulary(released-steps VOCABULARY ${old}/uitest/vocabulary/order-desk.uitv SOURCES ${old}/steps/import_cart.cpp)
uit_add_tests(released-tests APP order-desk SOURCES ${old}/steps/api_test.cpp PLUGINS released-steps)
target_compile_definitions(released-tests PRIVATE UIT_ENABLE_BREAKPOINTS)
target_compile_options(released-tests PRIVATE -O0)
