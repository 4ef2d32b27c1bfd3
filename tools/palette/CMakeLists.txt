find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(uit-palette ${sources})
uit_own_target(uit-palette)
set_target_properties(uit-palette PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${UIT_LIB_DIR}/uit" INSTALL_RPATH "$ORIGIN/.."
                      INSTALL_RPATH_USE_LINK_PATH ON)
if(WIN32)
  # Beside the libraries that it needs.
  set_target_properties(uit-palette PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${UIT_BIN_DIR}")
endif()
target_link_libraries(uit-palette PRIVATE uit_workbench Qt6::Widgets)
target_compile_definitions(uit-palette PRIVATE QT_NO_KEYWORDS)
