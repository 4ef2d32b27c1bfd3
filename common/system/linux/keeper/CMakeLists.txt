add_executable(uit-keeper main.cpp)
uit_own_target(uit-keeper)
target_link_libraries(uit-keeper PRIVATE uit_system)
set_target_properties(uit-keeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${UIT_LIB_DIR}/uit")
