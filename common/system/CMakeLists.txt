# The one door to the operating system. The headers and the sources here are portable; each system has a folder of
# sources that implement the rest. Each program and library links a copy of its own, and the copies share no state.
find_package(Threads REQUIRED)
if(UIT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -g1)
endif()

uit_layer(uit_system LINKS uit_model PRIVATE_LINKS Threads::Threads ${CMAKE_DL_LIBS})
file(GLOB sources CONFIGURE_DEPENDS ${UIT_SYSTEM}/*.cpp)
target_sources(uit_system PRIVATE ${sources})
set_target_properties(uit_system PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
if(WIN32)
  target_link_libraries(uit_system PRIVATE ntdll)
elseif(UIT_BUILD_RUNTIME)
  add_subdirectory(linux/keeper)
endif()
