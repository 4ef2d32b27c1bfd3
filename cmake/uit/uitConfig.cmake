include("${CMAKE_CURRENT_LIST_DIR}/uitTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/UitTests.cmake")
