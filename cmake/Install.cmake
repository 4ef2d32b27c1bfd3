# cmake --install, find_package(uit) and the packages. Every path in the installed tree is relative, so it can be moved.
# The folder is lib on every system, as in the build folder, because the parts find each other from there.

# Else CMake pads the build's search paths with empty entries, which make the loader look in the working folder.
function(uit_build_as_installed)
  set_target_properties(${ARGN} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
endfunction()

# The build folder has the layout of an installation, so a target is installed to where it is built.
function(uit_install_support_targets directory)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    foreach(kind LIBRARY RUNTIME)
      get_target_property(folder ${target} ${kind}_OUTPUT_DIRECTORY)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_BINARY_DIR}")
      if(folder MATCHES "^lib/uit(/|$)")
        install(TARGETS ${target} DESTINATION "${folder}")
        uit_build_as_installed(${target})
      endif()
    endforeach()
  endforeach()
  get_directory_property(subdirectories DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(subdirectory IN LISTS subdirectories)
    uit_install_support_targets("${subdirectory}")
  endforeach()
endfunction()

uit_install_support_targets("${PROJECT_SOURCE_DIR}")
if(TARGET uit-host)
  set_target_properties(uit-host PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
  uit_build_as_installed(uit-host uit_runtime)
  install(TARGETS uit-host DESTINATION bin)
  if(NOT TARGET uit)
    install(TARGETS uit_runtime DESTINATION lib)
  endif()
endif()
if(NOT TARGET uit)
  return()
endif()

set_target_properties(uit PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
set_target_properties(uit_steps PROPERTIES INSTALL_RPATH "$ORIGIN")
set_target_properties(uit_runtime PROPERTIES EXPORT_NAME runtime)
set_target_properties(uit uit_runtime uit-keeper PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
uit_build_as_installed(uit uit_runtime uit_steps)
install(TARGETS uit uit_runtime uit_steps uit_breakpoints EXPORT uitTargets RUNTIME DESTINATION bin LIBRARY DESTINATION lib
        INCLUDES DESTINATION include)
install(DIRECTORY common/model/include/ runtime/include/ "${PROJECT_BINARY_DIR}/include/" DESTINATION include)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(uitConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT uitTargets NAMESPACE uit:: DESTINATION lib/cmake/uit)
install(DIRECTORY cmake/uit DESTINATION lib/cmake)
install(FILES "${PROJECT_BINARY_DIR}/uitConfigVersion.cmake" DESTINATION lib/cmake/uit)

install(DIRECTORY "${PROJECT_BINARY_DIR}/share/" DESTINATION share)
install(DIRECTORY docs/ DESTINATION share/doc/uit)
install(FILES LICENSE DESTINATION share/doc/uit RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The uit project")
set(CPACK_PACKAGE_DESCRIPTION "uit checks test scripts against a vocabulary and plays them on an unmodified Qt 6 app.")
set(CPACK_PACKAGE_FILE_NAME "uit-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no library links: the offscreen platform, and a font for it to draw with.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
# addr2line, of binutils, names the functions of a backtrace.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "binutils, catch2, cmake, g++")
include(CPack)
