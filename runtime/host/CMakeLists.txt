# The far end of --host. It needs no part of the compiler.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(uit-host ${sources})
uit_own_target(uit-host)
set_target_properties(uit-host PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${UIT_BIN_DIR}")
target_link_libraries(uit-host PRIVATE uit_runtime uit_system uit_wire Threads::Threads)
