# A project of its own, which uses uit as yours would: installed, or from the Git repository that UIT_URL names.
cmake_minimum_required(VERSION 3.25)
project(greeter LANGUAGES CXX)
enable_testing()

if(UIT_URL)
  include(FetchContent)
  FetchContent_Declare(uit GIT_REPOSITORY "${UIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(uit)
else()
  find_package(uit 0.1 REQUIRED)
endif()

find_package(Qt6 REQUIRED COMPONENTS Widgets)
add_executable(greeter main.cpp)
target_link_libraries(greeter PRIVATE Qt6::Widgets)

uit_add_vocabulary(greeter-steps VOCABULARY greeter.uitv SOURCES steps.cpp)
uit_add_tests(greeter-tests APP greeter SCRIPTS greeting.uit window.uit)
