find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp ${UIT_SYSTEM}/*.cpp)
add_executable(uit ${sources})
uit_own_target(uit)
set_target_properties(uit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${UIT_BIN_DIR}" UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(uit PRIVATE UIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(uit PRIVATE uit_project uit_recording uit_workbench uit_dap uit_shell uit_lsp uit_format uit_lint uit_emit uit_examine uit_suite uit_runtime uit_system CLI11::CLI11 nlohmann_json::nlohmann_json)
if(NOT WIN32)
  # Static where it can be, because start-up time is what a commit hook feels.
  find_library(UIT_EDIT_LIBRARY NAMES libedit.a edit REQUIRED)
  target_link_libraries(uit PRIVATE "${UIT_EDIT_LIBRARY}")
  if(UIT_EDIT_LIBRARY MATCHES "\\.a$")
    target_link_libraries(uit PRIVATE -l:libtinfo.a -l:libbsd.a -l:libmd.a)
  endif()
endif()
add_executable(uit::uit ALIAS uit)

set(share "${PROJECT_BINARY_DIR}/share")
add_custom_command(
  TARGET uit POST_BUILD VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${share}/bash-completion/completions" "${share}/zsh/vendor-completions"
          "${share}/fish/vendor_completions.d"
  COMMAND uit completion bash > "${share}/bash-completion/completions/uit"
  COMMAND uit completion zsh > "${share}/zsh/vendor-completions/_uit"
  COMMAND uit completion fish > "${share}/fish/vendor_completions.d/uit.fish")
