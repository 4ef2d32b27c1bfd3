# Direct tests of dense logic. Each source is one subject, and one CTest test by the tag of that name.
find_package(Catch2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(unit-tests ${sources})
uit_own_target(unit-tests)
target_compile_options(unit-tests PRIVATE -O0)
target_link_libraries(unit-tests PRIVATE uit_runtime uit_system uit_wire Catch2::Catch2WithMain)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM subject)
  add_test(NAME units/${subject} COMMAND unit-tests "[${subject}]")
endforeach()
