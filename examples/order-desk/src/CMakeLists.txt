find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(order-desk checkout_wizard.cpp main.cpp main_window.cpp new_order_page.cpp order.cpp order_page.cpp
                          order_widgets.cpp)
target_link_libraries(order-desk PRIVATE Qt6::Widgets)
set_target_properties(order-desk PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(ORDER_DESK_LRELEASE lrelease REQUIRED
             HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${QT_HOST_PATH}/lib/qt6/bin")
foreach(language ar de)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/order-desk_${language}.ts")
  set(compiled "${CMAKE_CURRENT_BINARY_DIR}/order-desk_${language}.qm")
  add_custom_command(OUTPUT "${compiled}" COMMAND "${ORDER_DESK_LRELEASE}" -silent "${source}" -qm "${compiled}"
                     DEPENDS "${source}" VERBATIM)
  list(APPEND translations "${compiled}")
endforeach()
qt_add_resources(order-desk translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})
