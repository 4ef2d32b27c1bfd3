add_subdirectory(uit)
add_subdirectory(stdlib)
