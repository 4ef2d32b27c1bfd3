include("${CMAKE_CURRENT_LIST_DIR}/uitTargets.cmake")
