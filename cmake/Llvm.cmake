# uit_llvm: LLVM's ADT and Support. Static, because start-up time is what a commit hook feels.

find_program(UIT_LLVM_CONFIG NAMES llvm-config llvm-config-14 REQUIRED)
foreach(query includedir libdir)
  execute_process(COMMAND "${UIT_LLVM_CONFIG}" --${query} OUTPUT_VARIABLE llvm_${query}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()

add_library(uit_llvm INTERFACE)
target_include_directories(uit_llvm SYSTEM INTERFACE "${llvm_includedir}")
target_link_libraries(uit_llvm INTERFACE "${llvm_libdir}/libLLVMSupport.a" "${llvm_libdir}/libLLVMDemangle.a"
                      -Wl,--push-state,--as-needed tinfo -Wl,--pop-state Threads::Threads ${CMAKE_DL_LIBS})
