# What is generated from grammar/: uit_parser, uit_lexer, and the table of that lexer which the compiler reads.

find_program(UIT_ANTLR_TOOL antlr4 REQUIRED)
find_path(UIT_ANTLR_INCLUDE_DIR antlr4-runtime.h PATH_SUFFIXES antlr4-runtime REQUIRED)
find_library(UIT_ANTLR_LIBRARY NAMES libantlr4-runtime.a antlr4-runtime-static antlr4-runtime REQUIRED)

if(NOT UIT_ANTLR_TOOL_VERSION)
  execute_process(COMMAND "${UIT_ANTLR_TOOL}" OUTPUT_VARIABLE banner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "[0-9]+\\.[0-9]+" version "${banner}")
  set(UIT_ANTLR_TOOL_VERSION "${version}" CACHE INTERNAL "")
endif()
# The format of the generated tables changed in 4.10, which is also when the runtime gained Version.h.
if((UIT_ANTLR_TOOL_VERSION VERSION_LESS 4.10 AND EXISTS "${UIT_ANTLR_INCLUDE_DIR}/Version.h") OR
   (UIT_ANTLR_TOOL_VERSION VERSION_GREATER_EQUAL 4.10 AND NOT EXISTS "${UIT_ANTLR_INCLUDE_DIR}/Version.h"))
  message(FATAL_ERROR "The ANTLR tool (${UIT_ANTLR_TOOL_VERSION}) and the runtime in ${UIT_ANTLR_INCLUDE_DIR} are on "
                      "opposite sides of version 4.10, and do not work together. Install a matching pair.")
endif()

set(generated "${PROJECT_BINARY_DIR}/grammar")
set(grammars "${PROJECT_SOURCE_DIR}/grammar/UitLexer.g4" "${PROJECT_SOURCE_DIR}/grammar/UitParser.g4")
set(guard "${CMAKE_CURRENT_LIST_DIR}/ExpectOneTokenAhead.cmake")
add_custom_command(
  OUTPUT "${generated}/UitLexer.cpp" "${generated}/UitLexer.h" "${generated}/UitParser.cpp" "${generated}/UitParser.h"
  COMMAND "${UIT_ANTLR_TOOL}" -Dlanguage=Cpp -Werror -no-listener -package uit::syntax -o "${generated}" -lib
          "${generated}" UitLexer.g4 UitParser.g4
  COMMAND "${CMAKE_COMMAND}" "-DPARSER=${generated}/UitParser.cpp" -P "${guard}"
  DEPENDS ${grammars} "${guard}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/grammar"
  VERBATIM)

# Clang cannot compile one header of the 4.9 runtime as C++20. Nothing here needs it, so the umbrella header that the
# generated code includes is shadowed by a copy without it.
file(READ "${UIT_ANTLR_INCLUDE_DIR}/antlr4-runtime.h" umbrella)
string(REPLACE "#include \"misc/InterpreterDataReader.h\"" "" umbrella "${umbrella}")
file(CONFIGURE OUTPUT "${generated}/antlr4-runtime.h" CONTENT "@umbrella@" @ONLY)

add_library(uit_antlr INTERFACE)
target_include_directories(uit_antlr SYSTEM INTERFACE "${generated}" "${UIT_ANTLR_INCLUDE_DIR}")
if(WIN32 AND UIT_ANTLR_LIBRARY MATCHES "static|\\.a$")
  target_compile_definitions(uit_antlr INTERFACE ANTLR4CPP_STATIC)
endif()
target_link_libraries(uit_antlr INTERFACE "${UIT_ANTLR_LIBRARY}" uit_llvm)
# One target runs the tool, as two libraries read its output.
add_custom_target(uit_grammar_sources DEPENDS "${generated}/UitParser.cpp")
foreach(part Lexer Parser)
  string(TOLOWER "uit_${part}" target)
  add_library(${target} STATIC "${generated}/Uit${part}.cpp")
  add_dependencies(${target} uit_grammar_sources)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/Zc:char8_t-;/w,-fno-char8_t;-fno-semantic-interposition;-w>")
  target_link_libraries(${target} PUBLIC uit_antlr)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()

add_executable(uit-tabulate "${PROJECT_SOURCE_DIR}/grammar/tabulate.cpp")
uit_own_target(uit-tabulate)
target_link_libraries(uit-tabulate PRIVATE uit_lexer fmt::fmt-header-only)
add_custom_command(OUTPUT "${generated}/lexer_states.inc" COMMAND uit-tabulate > "${generated}/lexer_states.inc"
                   DEPENDS uit-tabulate VERBATIM)
add_custom_target(uit_lexer_states DEPENDS "${generated}/lexer_states.inc")
