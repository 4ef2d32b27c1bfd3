#include "common/system/end_requests.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

namespace uit {
namespace {

std::atomic<void (*)()> endHandler = nullptr;
std::atomic<std::int64_t> firstInterruption = 0;

void onInterruption(int signal) {
  timespec now{};
  ::clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t milliseconds = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  // One request often arrives twice: `timeout` signals its child and then the whole group.
  std::int64_t first = 0;
  if (!firstInterruption.compare_exchange_strong(first, milliseconds) && milliseconds - first >= 1000)
    ::_exit(128 + signal);
  endHandler.load()();
}

void callEndHandler(int /*signal*/) { endHandler.load()(); }

}  // namespace

void finishOnEndRequest(void (*handler)()) {
  endHandler = handler;
  struct sigaction action {};
  action.sa_handler = onInterruption;
  action.sa_flags = SA_RESTART;
  ::sigaction(SIGINT, &action, nullptr);
  ::sigaction(SIGTERM, &action, nullptr);
  // Under nohup it stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) ::sigaction(SIGHUP, &action, nullptr);
  // Ctrl+C also ends the `tee` in `uit run | tee log`, and the reports are still to be written.
  std::signal(SIGPIPE, callEndHandler);
  // A write past the limit on file sizes then fails as one to a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
}

void onEachEndRequest(void (*handler)()) {
  endHandler = handler;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, callEndHandler);
}

}  // namespace uit
