# Only the standard library: the compiler, the runtime and the probe all build on this.
uit_layer(uit_plan)
target_include_directories(uit_plan PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
