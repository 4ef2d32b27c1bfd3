#include "runtime/driver/waiting.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <system_error>

namespace uit {
namespace {

// Made as the library loads, because a signal handler cannot make it.
const int interruptionEvent = ::eventfd(0, EFD_CLOEXEC);
std::atomic<bool> interruptionSeen = false;

}  // namespace

void interruptDrivers() {
  interruptionSeen = true;
  ::eventfd_write(interruptionEvent, 1);
}

bool driversAreInterrupted() { return interruptionSeen; }

Deadline deadlineIn(Duration duration) {
  constexpr Duration longest = std::chrono::years(1);  // The clock's nanoseconds would overflow.
  return std::chrono::steady_clock::now() + std::clamp(duration, Duration::zero(), longest);
}

bool hasPassed(Deadline deadline) { return std::chrono::steady_clock::now() >= deadline; }

std::string spellRoughly(Duration duration) {
  return spell(Duration(std::chrono::ceil<std::chrono::duration<Int, std::deci>>(duration)));
}

bool awaitReadable(std::initializer_list<int> descriptors, Deadline deadline, int writable) {
  std::vector<pollfd> watched{{interruptionEvent, POLLIN, 0}, {writable, POLLOUT, 0}};
  for (const int descriptor : descriptors) watched.push_back({descriptor, POLLIN, 0});
  while (true) {
    const auto left = std::max<std::int64_t>((deadline - std::chrono::steady_clock::now()).count(), 0);
    const timespec timeout{left / std::nano::den, left % std::nano::den};
    const int ready = ::ppoll(watched.data(), watched.size(), &timeout, nullptr);
    if (interruptionSeen) throw interruption();
    if (ready >= 0) return ready > 0;
    if (errno != EINTR) throw systemFailure("wait for the app");
  }
}

Failure interruption() { return {Reason::AppError, "the run was interrupted"}; }

Failure systemFailure(std::string_view attempt, Reason reason) {
  const std::string cause = std::generic_category().message(errno);
  return {reason, "cannot " + std::string(attempt) + ": " + cause};
}

}  // namespace uit
