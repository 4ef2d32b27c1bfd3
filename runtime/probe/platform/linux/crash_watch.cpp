#include "runtime/probe/platform/crash_watch.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

#include "runtime/probe/platform/last_words.h"

namespace uit::probe {
namespace {

// Never destroyed: the app may crash as it exits.
struct CrashWatch {
  LastWords lastWords;
  pid_t process;
  std::string program;
  // For a stack that has overflowed.
  std::array<char, 64 << 10> spareStack;
};

CrashWatch* crashWatch = nullptr;

void noteCall(const char* address) {
  Dl_info symbol{};
  link_map* binary = nullptr;
  if (::dladdr1(address, &symbol, reinterpret_cast<void**>(&binary), RTLD_DL_LINKMAP) == 0) return;
  const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) - binary->l_addr;
  const char* path = *binary->l_name != '\0' ? binary->l_name : crashWatch->program.c_str();
  crashWatch->lastWords.addCall(offset, symbol.dli_sname ? symbol.dli_sname : "", path);
}

void onCrash(int signal) {
  if (::getpid() == crashWatch->process && crashWatch->lastWords.begin()) {
    // This handler and the system's return from it come first.
    constexpr int ownCalls = 2;
    std::array<void*, 40> addresses{};
    const int count = ::backtrace(addresses.data(), addresses.size());
    // All but the innermost are where a call returns to, which may be the next line.
    for (int index = ownCalls; index < count; ++index)
      noteCall(static_cast<const char*>(addresses[index]) - (index == ownCalls ? 0 : 1));
    crashWatch->lastWords.send();
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void watchForCrashes(void (*send)(std::string_view line)) {
  std::error_code unknown;
  crashWatch = new CrashWatch{LastWords(send), ::getpid(), std::filesystem::read_symlink("/proc/self/exe", unknown)};

  // The first use loads the unwinder, which allocates.
  void* caller = nullptr;
  ::backtrace(&caller, 1);
  stack_t stack{};
  if (::sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
    stack = {.ss_sp = crashWatch->spareStack.data(), .ss_flags = 0, .ss_size = crashWatch->spareStack.size()};
    ::sigaltstack(&stack, nullptr);
  }
  for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
    struct sigaction action {};
    if (::sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
    action.sa_handler = onCrash;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    ::sigaction(signal, &action, nullptr);
  }
}

}  // namespace uit::probe
