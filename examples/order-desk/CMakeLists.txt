add_subdirectory(src)

uit_add_vocabulary(order-desk-steps VOCABULARY uitest/vocabulary/order-desk.uitv SOURCES steps/import_cart.cpp)
set_target_properties(order-desk-steps PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${UIT_LIB_DIR}"
                      RUNTIME_OUTPUT_DIRECTORY "${UIT_LIB_DIR}")

uit_add_tests(order-desk-tests APP order-desk SCRIPTS uitest/cart.uit uitest/checkout.uit uitest/orders.uit
              SOURCES steps/discount_test.cpp PLUGINS order-desk-steps)
