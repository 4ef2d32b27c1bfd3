find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(order-desk checkout_wizard.cpp main.cpp main_window.cpp new_order_page.cpp order.cpp order_page.cpp
                          order_widgets.cpp)
target_link_libraries(order-desk PRIVATE Qt6::Widgets)
set_target_properties(order-desk PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
