find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(plot main.cpp plot.h)
add_library(plot-adapter MODULE adapter.cpp)
foreach(target plot plot-adapter)
  target_link_libraries(${target} PRIVATE Qt6::Widgets)
  set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin"
                                             LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endforeach()
