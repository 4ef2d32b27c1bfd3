# What every target of this project has in common.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of a source's time goes into library headers, so this builds several times faster, also as a subproject.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# The build folder has the layout of an installation, so the runtime finds the probe the same way in both.
set(UIT_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(UIT_LIB_DIR "${PROJECT_BINARY_DIR}/lib")
set(UIT_QT_PLUGIN_DIR "${UIT_LIB_DIR}/uit/plugins")

# The folder of the sources for this system, beside the portable ones.
set(UIT_SYSTEM linux)
if(WIN32)
  set(UIT_SYSTEM windows)
  include("${CMAKE_CURRENT_LIST_DIR}/Windows.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/uit/UitWindows.cmake")
endif()

# Warnings for the project's own code, and includes spelt from the project's root.
function(uit_own_target target)
  set_property(GLOBAL APPEND PROPERTY UIT_TARGETS ${target})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  get_target_property(type ${target} TYPE)
  if(WIN32 AND type STREQUAL EXECUTABLE)
    _uit_use_utf8(${target})
    # libuit.dll has these too, and the linker refuses a mix of the two.
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:uit_model>)
  endif()
  if(MSVC)
    # It does not know GCC's attributes, which are only advice.
    target_compile_options(${target} PRIVATE /W3 /wd5030)
    return()
  endif()
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                         $<$<BOOL:${UIT_WARNINGS_AS_ERRORS}>:-Werror>)
  # Without this, position-independent code may not inline its own functions.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  # Qt's targets also name OpenGL, which a machine need not have if the app brings its own Qt.
  target_link_options(${target} PRIVATE LINKER:--as-needed)
  # GCC 12 reports both inside std::string and std::variant where there is no fault (GCC bugs 105329 and 80635).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
endfunction()

# One folder, one target, made of every source in the folder. LINKS says what that layer may know.
function(uit_layer target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OBJECT" "" "LINKS;PRIVATE_LINKS")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(arg_OBJECT)
    add_library(${target} OBJECT ${sources})
  else()
    add_library(${target} STATIC ${sources})
  endif()
  uit_own_target(${target})
  target_link_libraries(${target} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
endfunction()

# A shared library exports the names in exports.map, but not those of its own copies of common/system and runtime/wire.
function(uit_limit_exports target)
  if(MSVC)
    # These are the names of its own sources.
    set_target_properties(${target} PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
    return()
  endif()
  set(map "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${map}" LINKER:--exclude-libs=libuit_system.a
                      LINKER:--exclude-libs=libuit_wire.a
                      $<IF:$<PLATFORM_ID:Windows>,LINKER:--export-all-symbols,LINKER:-Bsymbolic-functions>)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${map}")
endfunction()

# Gives a text as a C++ string literal. Each line is a piece of its own, since MSVC limits the length of one.
function(uit_string_literal variable text)
  string(REPLACE "\n" "\n)uit\" R\"uit(" pieces "${text}")
  set(${variable} "R\"uit(${pieces})uit\"" PARENT_SCOPE)
endfunction()
