find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_library(till-window OBJECT main.cpp)
target_link_libraries(till-window PUBLIC Qt6::Widgets uit::breakpoints)
target_compile_definitions(till-window PUBLIC UIT_ENABLE_BREAKPOINTS)

add_executable(till deposit.cpp)
add_executable(racy-till racy_deposit.cpp)
foreach(app till racy-till)
  target_link_libraries(${app} PRIVATE till-window)
  set_target_properties(${app} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endforeach()
