find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(unruly-app unruly_app.cpp)
uit_own_target(unruly-app)
target_link_libraries(unruly-app PRIVATE Qt6::Widgets)
