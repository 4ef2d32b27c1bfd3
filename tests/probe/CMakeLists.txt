find_package(Qt6 REQUIRED COMPONENTS Widgets Quick QuickWidgets)

file(GLOB sources CONFIGURE_DEPENDS widgets-gallery/*.cpp)
add_executable(widgets-gallery ${sources})
target_link_libraries(widgets-gallery PRIVATE Qt6::Widgets)

add_executable(quick-gallery quick-gallery/main.cpp)
target_link_libraries(quick-gallery PRIVATE Qt6::Quick Qt6::QuickWidgets)
target_compile_definitions(quick-gallery PRIVATE PAGES="${CMAKE_CURRENT_SOURCE_DIR}/quick-gallery")

add_executable(accessible-app accessible_app.cpp)
target_link_libraries(accessible-app PRIVATE Qt6::Widgets)

foreach(gallery widgets-gallery quick-gallery accessible-app)
  uit_own_target(${gallery})
  set_target_properties(${gallery} PROPERTIES AUTOMOC ON)
endforeach()

add_executable(print-verbs print_verbs.cpp)
uit_own_target(print-verbs)
target_link_libraries(print-verbs PRIVATE uit::runtime uit_wire)

find_package(Catch2 REQUIRED)
add_executable(loop-test loop_test.cpp)
uit_own_target(loop-test)
target_compile_options(loop-test PRIVATE -O0)
target_link_libraries(loop-test PRIVATE uit_probe_core uit_system Catch2::Catch2WithMain)
add_test(NAME probe/loop COMMAND loop-test)
