# Tests of common/system, the same on every system. The program is also the child process that they start.
find_package(Catch2 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(system-tests ${sources})
uit_own_target(system-tests)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(system-tests PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
target_compile_definitions(system-tests PRIVATE SUPPORT_FOLDER="${UIT_LIB_DIR}/uit")
target_link_libraries(system-tests PRIVATE uit_system Catch2::Catch2 Threads::Threads)
target_link_options(system-tests PRIVATE $<$<BOOL:${MINGW}>:-static>)
add_test(NAME system COMMAND system-tests)
# Unlike Windows, Wine opens the dialog of a crash whatever the job says.
set_tests_properties(system PROPERTIES TIMEOUT 300 ENVIRONMENT_MODIFICATION "WINEDLLOVERRIDES=set:winedbg.exe=d")
