add_subdirectory(order-desk)
add_subdirectory(plot)
add_subdirectory(svg-viewer)
add_subdirectory(till)
