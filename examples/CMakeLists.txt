add_subdirectory(order-desk)
