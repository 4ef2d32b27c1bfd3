#include "runtime/probe/platform/crash_watch.h"

#include <algorithm>
#include <csignal>

#include "common/system/windows/native.h"
#include "runtime/probe/platform/last_words.h"
// After windows.h, which it needs.
#include <dbghelp.h>

namespace uit::probe {
namespace {

constexpr DWORD fatalAppExit = 0x40000015;
// What the GUI thread has left when its stack overflows.
constexpr ULONG spareStack = 64 << 10;
constexpr int mostCalls = 40;
constexpr DWORD millisecondsForLastWords = 2500;
constexpr ULONG longestName = 512;

// Never destroyed: the app may crash as it exits.
LastWords* lastWords = nullptr;
LPTOP_LEVEL_EXCEPTION_FILTER earlierFilter = nullptr;

struct NamedSymbol {
  SYMBOL_INFO symbol{.SizeOfStruct = sizeof(SYMBOL_INFO), .MaxNameLen = longestName};
  std::array<char, longestName> restOfName{};
};

// Without debugging information, the nearest export may be another function. The tables for unwinding tell.
std::string_view nameOfFunctionAt(DWORD64 address, NamedSymbol& found) {
  DWORD64 base = 0;
  const auto* function = ::RtlLookupFunctionEntry(address, &base, nullptr);
  if (!::SymFromAddr(::GetCurrentProcess(), address, nullptr, &found.symbol) ||
      (function && base + function->BeginAddress != found.symbol.Address))
    return {};
  char* const name = found.symbol.Name;
  return {name, std::remove(name, name + std::min(found.symbol.NameLen, longestName), ' ')};
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): a context has its addresses as numbers.
const void* pointerAt(DWORD64 address) { return reinterpret_cast<const void*>(address); }

void noteCall(DWORD64 address) {
  HMODULE module = moduleAt(pointerAt(address));
  if (!module) return;
  std::array<wchar_t, MAX_PATH> widePath{};
  std::array<char, std::size_t{3} * MAX_PATH> path{};
  ::GetModuleFileNameW(module, widePath.data(), MAX_PATH);
  ::WideCharToMultiByte(CP_UTF8, 0, widePath.data(), -1, path.data(), static_cast<int>(path.size()), nullptr, nullptr);
  NamedSymbol symbol;
  lastWords->addCall(address - reinterpret_cast<DWORD64>(module), nameOfFunctionAt(address, symbol), path.data());
}

// Turns the context into that of its caller. False if the stack leads no further.
bool unwindOneCall(CONTEXT& context) {
  DWORD64 base = 0;
  if (auto* function = ::RtlLookupFunctionEntry(context.Rip, &base, nullptr)) {
    void* handlerData = nullptr;
    DWORD64 frame = 0;
    ::RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, function, &context, &handlerData, &frame, nullptr);
    return context.Rip != 0;
  }
  // A function with no entry in the tables has no frame.
  context.Rsp += sizeof context.Rip;
  return ::ReadProcessMemory(::GetCurrentProcess(), pointerAt(context.Rsp - sizeof context.Rip), &context.Rip,
                             sizeof context.Rip, nullptr);
}

DWORD WINAPI sendCalls(void* crashed) {
  CONTEXT context = *static_cast<const CONTEXT*>(crashed);
  ::SymSetOptions(SYMOPT_UNDNAME | SYMOPT_DEFERRED_LOADS | SYMOPT_FAIL_CRITICAL_ERRORS);
  ::SymInitialize(::GetCurrentProcess(), nullptr, TRUE);
  noteCall(context.Rip);
  // All but the innermost are where a call returns to, which may be the next function.
  for (int count = 1; count < mostCalls && unwindOneCall(context); ++count) noteCall(context.Rip - 1);
  lastWords->send();
  return 0;
}

// On a thread of its own, as the crashed one may have no stack left.
void tellOfCrash(CONTEXT& context) {
  if (!lastWords->begin()) return;
  ::WaitForSingleObject(::CreateThread(nullptr, 0, sendCalls, &context, 0, nullptr), millisecondsForLastWords);
}

LONG WINAPI onUnhandledException(EXCEPTION_POINTERS* exception) {
  if (earlierFilter && earlierFilter(exception) == EXCEPTION_CONTINUE_EXECUTION) return EXCEPTION_CONTINUE_EXECUTION;
  tellOfCrash(*exception->ContextRecord);
  return EXCEPTION_EXECUTE_HANDLER;
}

// A thread that runs out of stack on its way to the filter may end alone, and leave the app hanging.
LONG WINAPI onAnyException(EXCEPTION_POINTERS* exception) {
  if (exception->ExceptionRecord->ExceptionCode != EXCEPTION_STACK_OVERFLOW) return EXCEPTION_CONTINUE_SEARCH;
  ULONG_PTR bottom = 0;
  ULONG_PTR top = 0;
  ::GetCurrentThreadStackLimits(&bottom, &top);
  if (exception->ContextRecord->Rsp - bottom < spareStack / 2)
    ::TerminateProcess(::GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
  return EXCEPTION_CONTINUE_SEARCH;
}

// The C library would exit with 3, which cannot be told from an app's own exit.
void onAbort(int /*signal*/) {
  CONTEXT context{};
  ::RtlCaptureContext(&context);
  unwindOneCall(context);
  tellOfCrash(context);
  ::TerminateProcess(::GetCurrentProcess(), fatalAppExit);
}

}  // namespace

void watchForCrashes(void (*send)(std::string_view line)) {
  if (lastWords) return;
  lastWords = new LastWords(send);
  ULONG guarantee = spareStack;
  ::SetThreadStackGuarantee(&guarantee);
  ::AddVectoredExceptionHandler(0, onAnyException);
  earlierFilter = ::SetUnhandledExceptionFilter(onUnhandledException);
  if (const auto earlier = std::signal(SIGABRT, onAbort); earlier != SIG_DFL) std::signal(SIGABRT, earlier);
}

}  // namespace uit::probe
