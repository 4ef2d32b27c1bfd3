if(UIT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -g1)
endif()

# <uit/breakpoint.h> and <uit/testable_thread.h>. Whoever links it decides whether to define UIT_ENABLE_BREAKPOINTS.
add_library(uit_breakpoints INTERFACE)
set_target_properties(uit_breakpoints PROPERTIES EXPORT_NAME breakpoints)
target_include_directories(uit_breakpoints INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(uit_breakpoints INTERFACE cxx_std_17)
target_link_libraries(uit_breakpoints INTERFACE ${CMAKE_DL_LIBS} $<$<NOT:$<PLATFORM_ID:Windows>>:pthread>)
add_library(uit::breakpoints ALIAS uit_breakpoints)

if(UIT_BUILD_RUNTIME OR UIT_BUILD_PROBE)
  find_package(nlohmann_json 3.11 REQUIRED)
  add_library(uit_api INTERFACE)
  target_include_directories(uit_api INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
  target_link_libraries(uit_api INTERFACE uit_model)
  add_subdirectory(wire)
endif()

if(UIT_BUILD_PROBE)
  add_subdirectory(probe)
endif()

if(UIT_BUILD_RUNTIME)
  find_package(fmt REQUIRED)
  find_package(Threads REQUIRED)
  add_subdirectory(driver)
  add_subdirectory(suite)
  add_subdirectory(client)

  # libuit.so: what `uit run`, generated tests and plugins all share.
  add_library(uit_runtime SHARED $<TARGET_OBJECTS:uit_model>)
  set_target_properties(uit_runtime PROPERTIES OUTPUT_NAME uit LIBRARY_OUTPUT_DIRECTORY "${UIT_LIB_DIR}"
                        RUNTIME_OUTPUT_DIRECTORY "${UIT_BIN_DIR}")
  target_link_libraries(uit_runtime PRIVATE uit_driver uit_client)
  target_include_directories(uit_runtime INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
                             "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common/model/include>")
  uit_limit_exports(uit_runtime)
  target_compile_features(uit_runtime INTERFACE cxx_std_20)
  target_compile_options(uit_runtime INTERFACE $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
  add_library(uit::runtime ALIAS uit_runtime)
  add_subdirectory(player)
  add_subdirectory(examine)
  add_subdirectory(host)
endif()
