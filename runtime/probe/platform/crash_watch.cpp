// The heap may be what is broken, so the handler allocates nothing: its message is encoded beforehand, around a gap.
#include "runtime/probe/platform/crash_watch.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <charconv>
#include <csignal>
#include <filesystem>

#include "runtime/wire/wire.h"

namespace uit::probe {
namespace {

template <std::size_t capacity>
class FixedText {
 public:
  void append(std::string_view text) { size_ += text.copy(bytes_.data() + size_, capacity - size_); }
  std::string_view text() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, capacity> bytes_;
  std::size_t size_ = 0;
};

// Never destroyed: the app may crash as it exits.
struct CrashWatch {
  void (*send)(std::string_view);
  pid_t process;
  std::string program;
  std::string beforeGap;
  std::string afterGap;
  std::atomic_flag hasFired;
  FixedText<24 << 10> calls;
  FixedText<40 << 10> line;
  // For a stack that has overflowed.
  std::array<char, 64 << 10> spareStack;
};

CrashWatch* crashWatch = nullptr;

void noteCall(const char* address) {
  Dl_info symbol{};
  link_map* binary = nullptr;
  if (::dladdr1(address, &symbol, reinterpret_cast<void**>(&binary), RTLD_DL_LINKMAP) == 0) return;
  std::array<char, 16> digits{};
  const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) - binary->l_addr;
  const std::string_view hexadecimal(digits.data(), std::to_chars(digits.begin(), digits.end(), offset, 16).ptr);
  const char* path = *binary->l_name != '\0' ? binary->l_name : crashWatch->program.c_str();
  for (const std::string_view piece : std::initializer_list<std::string_view>{
           "0x", hexadecimal, " ", symbol.dli_sname ? symbol.dli_sname : "", " ", path, "\n"})
    crashWatch->calls.append(piece);
}

void appendCallsInBase64() {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  // Line breaks fill the last group, which then needs no padding.
  crashWatch->calls.append("\n\n");
  for (std::string_view rest = crashWatch->calls.text(); rest.size() >= 3; rest.remove_prefix(3)) {
    unsigned group = 0;
    for (const unsigned char byte : rest.substr(0, 3)) group = group << 8 | byte;
    for (const int shift : {18, 12, 6, 0}) crashWatch->line.append(alphabet.substr(group >> shift & 63, 1));
  }
}

void onCrash(int signal) {
  if (::getpid() == crashWatch->process && !crashWatch->hasFired.test_and_set()) {
    // This handler and the system's return from it come first.
    constexpr int ownCalls = 2;
    std::array<void*, 40> addresses{};
    const int count = ::backtrace(addresses.data(), addresses.size());
    // All but the innermost are where a call returns to, which may be the next line.
    for (int index = ownCalls; index < count; ++index)
      noteCall(static_cast<const char*>(addresses[index]) - (index == ownCalls ? 0 : 1));
    crashWatch->line.append(crashWatch->beforeGap);
    appendCallsInBase64();
    crashWatch->line.append(crashWatch->afterGap);
    crashWatch->send(crashWatch->line.text());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void watchForCrashes(void (*send)(std::string_view line)) {
  const std::string gap = "the calls";
  const std::string line = wire::encode(wire::Notice(wire::CrashNotice{{gap}}));
  const std::size_t gapStart = line.find(wire::toBase64(gap));
  std::error_code unknown;
  crashWatch = new CrashWatch;
  crashWatch->send = send;
  crashWatch->process = ::getpid();
  crashWatch->program = std::filesystem::read_symlink("/proc/self/exe", unknown).string();
  crashWatch->beforeGap = line.substr(0, gapStart);
  crashWatch->afterGap = line.substr(gapStart + wire::toBase64(gap).size());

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
