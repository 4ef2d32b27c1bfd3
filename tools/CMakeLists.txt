add_subdirectory(workbench)
add_subdirectory(uit)
if(UIT_BUILD_PROBE)
  add_subdirectory(palette)
  add_dependencies(uit-keeper uit-palette) #TEMP
endif()
add_subdirectory(stdlib)
