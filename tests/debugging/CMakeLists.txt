find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_executable(counting-app counting_app.cpp)
uit_own_target(counting-app)
# A backtrace names its functions and lines.
target_compile_options(counting-app PRIVATE -O0 -g1)
target_link_libraries(counting-app PRIVATE Qt6::Widgets)
