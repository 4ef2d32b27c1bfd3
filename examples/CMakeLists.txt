add_subdirectory(order-desk)
add_subdirectory(svg-viewer)
add_subdirectory(till)
