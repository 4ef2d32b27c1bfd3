# The project that scripts/seeded-bugs builds, beside its patched copy of the sources.
cmake_minimum_required(VERSION 3.25)
project(seeded LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets Quick QuickWidgets)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_AUTOMOC ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
include_directories(.)
add_compile_options(-include "${CMAKE_SOURCE_DIR}/seeding.h" -fsanitize=address,signed-integer-overflow -g1 -w)
add_link_options(-fsanitize=address,signed-integer-overflow)

function(add_app name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
  target_compile_definitions(${name} PRIVATE PAGES="${CMAKE_SOURCE_DIR}/${folder}")
endfunction()

add_app(order-desk examples/order-desk/src Qt6::Widgets)
add_app(widgets-gallery tests/probe/widgets-gallery Qt6::Widgets)
add_app(quick-gallery tests/probe/quick-gallery Qt6::Quick Qt6::QuickWidgets)
