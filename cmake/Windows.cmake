# What a build for Windows needs, with MSVC or MinGW.

add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _CRT_SECURE_NO_WARNINGS)
# A library has one name with either compiler, as the parts find each other by name.
set(CMAKE_SHARED_LIBRARY_PREFIX lib)
set(CMAKE_SHARED_MODULE_PREFIX lib)
if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:preprocessor)
endif()

# Before 12.3, GCC's std::filesystem::path reads a narrow text as Latin-1, and writes one as UTF-8. A corrected copy of
# its header comes first.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  find_file(UIT_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH
            NO_DEFAULT_PATH REQUIRED)
  file(READ "${UIT_PATH_HEADER}" header)
  string(REPLACE "std::codecvt<wchar_t, char, std::mbstate_t>" "std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/corrected/bits/fs_path.h" CONTENT "@header@" @ONLY)
  include_directories(SYSTEM "${PROJECT_BINARY_DIR}/corrected")
endif()
