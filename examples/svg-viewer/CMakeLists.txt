find_package(Qt6 REQUIRED COMPONENTS Svg Widgets)

add_executable(svg-viewer main.cpp)
target_link_libraries(svg-viewer PRIVATE Qt6::Svg Qt6::Widgets)
set_target_properties(svg-viewer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
