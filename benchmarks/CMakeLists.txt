find_package(Qt6 REQUIRED COMPONENTS Widgets Test)

add_executable(finding-app EXCLUDE_FROM_ALL finding/app.cpp)
target_link_libraries(finding-app PRIVATE Qt6::Widgets Qt6::Test)
uit_own_target(finding-app)

add_executable(finding EXCLUDE_FROM_ALL finding/measure.cpp)
target_link_libraries(finding PRIVATE uit::runtime)
target_compile_definitions(finding PRIVATE APP="$<TARGET_FILE:finding-app>")
add_dependencies(finding finding-app uit_probe)
uit_own_target(finding)

# For benchmarks/peers.
foreach(program IN ITEMS counter/app counter/qt_test_clicks form/booking_app form/qt_test_rounds)
  string(MAKE_C_IDENTIFIER ${program} target)
  add_executable(${target} EXCLUDE_FROM_ALL ${program}.cpp)
  target_link_libraries(${target} PRIVATE Qt6::Widgets Qt6::Test)
  uit_own_target(${target})
endforeach()
