find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(unruly-app unruly_app.cpp)
uit_own_target(unruly-app)
target_link_libraries(unruly-app PRIVATE Qt6::Widgets)

foreach(app careless-app careless-app-sanitized)
  add_executable(${app} careless_app.cpp)
  uit_own_target(${app})
  target_link_libraries(${app} PRIVATE Qt6::Widgets)
endforeach()
target_compile_options(careless-app-sanitized PRIVATE -fsanitize=address,undefined -O0 -g1)
target_link_options(careless-app-sanitized PRIVATE -fsanitize=address,undefined)

uit_add_tests(careless-tests APP careless-app SCRIPTS careless.uit)
target_compile_options(careless-tests PRIVATE -O0)
