add_subdirectory(uit)
