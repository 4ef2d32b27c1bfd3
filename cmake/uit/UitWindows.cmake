# What a program needs on Windows to use uit's libraries.
include_guard(GLOBAL)

# Its arguments, variables and narrow paths are then UTF-8.
function(_uit_use_utf8 program)
  if(MSVC)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/utf8.manifest")
  else()
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/utf8.rc")
  endif()
endfunction()

# Windows looks for a program's libraries beside it. The copy of libuit.dll finds the probe by the note of its origin.
function(_uit_bring_libraries program)
  set(folder "$<TARGET_FILE_DIR:${program}>")
  set(note "${CMAKE_CURRENT_BINARY_DIR}/${program}.uit/$<CONFIG>/libuit.dll.origin")
  file(GENERATE OUTPUT "${note}" CONTENT "$<TARGET_FILE:uit::runtime>")
  add_custom_command(
    TARGET ${program} POST_BUILD COMMAND_EXPAND_LISTS VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_RUNTIME_DLLS:${program}>" "${note}" "${folder}")
endfunction()
