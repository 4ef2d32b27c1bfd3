# uit_llvm: LLVM's ADT and Support. Static, because start-up time is what a commit hook feels.

add_library(uit_llvm INTERFACE)
if(WIN32)
  find_path(UIT_LLVM_INCLUDE_DIR llvm/ADT/StringRef.h REQUIRED)
  find_library(UIT_LLVM_SUPPORT_LIBRARY LLVMSupport REQUIRED)
  find_library(UIT_LLVM_DEMANGLE_LIBRARY LLVMDemangle REQUIRED)
  target_include_directories(uit_llvm SYSTEM INTERFACE "${UIT_LLVM_INCLUDE_DIR}")
  target_link_libraries(uit_llvm INTERFACE "${UIT_LLVM_SUPPORT_LIBRARY}" "${UIT_LLVM_DEMANGLE_LIBRARY}" ntdll ws2_32)
  return()
endif()

find_program(UIT_LLVM_CONFIG NAMES llvm-config llvm-config-14 REQUIRED)
foreach(query includedir libdir)
  execute_process(COMMAND "${UIT_LLVM_CONFIG}" --${query} OUTPUT_VARIABLE llvm_${query}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()

target_include_directories(uit_llvm SYSTEM INTERFACE "${llvm_includedir}")
target_link_libraries(uit_llvm INTERFACE "${llvm_libdir}/libLLVMSupport.a" "${llvm_libdir}/libLLVMDemangle.a"
                      -Wl,--push-state,--as-needed tinfo -Wl,--pop-state Threads::Threads ${CMAKE_DL_LIBS})
