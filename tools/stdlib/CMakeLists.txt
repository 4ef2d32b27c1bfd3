# libuit-steps.so and <uit/steps.h>: the typed C++ function of each standard step, generated from stdlib/.
add_executable(uit-stdlib main.cpp)
uit_own_target(uit-stdlib)
target_link_libraries(uit-stdlib PRIVATE uit_check uit_emit)

set(header "${PROJECT_BINARY_DIR}/include/uit/steps.h")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/uit")
# Through a copy, so that a change to the compiler does not rebuild every test.
add_custom_command(
  OUTPUT steps.stamp
  BYPRODUCTS "${header}" steps.cpp sentences.md
  COMMAND uit-stdlib header new.h source new.cpp manual sentences.md
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different new.h "${header}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different new.cpp steps.cpp
  COMMAND "${CMAKE_COMMAND}" -E touch steps.stamp
  DEPENDS uit-stdlib
  VERBATIM)
add_custom_target(uit_steps_sources DEPENDS steps.stamp)

add_library(uit_steps SHARED steps.cpp)
add_dependencies(uit_steps uit_steps_sources)
set_target_properties(uit_steps PROPERTIES OUTPUT_NAME uit-steps EXPORT_NAME steps LIBRARY_OUTPUT_DIRECTORY "${UIT_LIB_DIR}"
                      RUNTIME_OUTPUT_DIRECTORY "${UIT_BIN_DIR}" WINDOWS_EXPORT_ALL_SYMBOLS ON UNITY_BUILD OFF)
target_include_directories(uit_steps PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
target_link_libraries(uit_steps PUBLIC uit_runtime)
add_library(uit::steps ALIAS uit_steps)

add_custom_target(update-sentences COMMAND uit-stdlib manual "${PROJECT_SOURCE_DIR}/docs/sentences.md" VERBATIM)
