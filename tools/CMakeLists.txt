add_subdirectory(workbench)
add_subdirectory(uit)
add_subdirectory(stdlib)
