# Only the standard library: the compiler, the runtime and the probe all build on this.
uit_layer(uit_model)
target_include_directories(uit_model PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
