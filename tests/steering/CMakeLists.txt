find_package(Qt6 REQUIRED COMPONENTS Quick Widgets)
find_package(Catch2 REQUIRED)

add_executable(timed-app timed_app.cpp)
target_link_libraries(timed-app PRIVATE Qt6::Quick Qt6::Widgets)

add_executable(waiting-app waiting_app.cpp)
target_link_libraries(waiting-app PRIVATE Qt6::Widgets)

add_executable(testable-thread-test testable_thread_test.cpp)
target_link_libraries(testable-thread-test PRIVATE Catch2::Catch2WithMain)
add_test(NAME testable-thread COMMAND testable-thread-test)

foreach(target timed-app waiting-app testable-thread-test)
  uit_own_target(${target})
  target_compile_definitions(${target} PRIVATE UIT_ENABLE_BREAKPOINTS)
  target_link_libraries(${target} PRIVATE uit::breakpoints)
endforeach()
