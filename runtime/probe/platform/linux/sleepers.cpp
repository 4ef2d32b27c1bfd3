#include "runtime/probe/platform/linux/sleepers.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

namespace uit::probe {
namespace {

constexpr std::chrono::seconds patienceWithWork{1};

}  // namespace

std::int64_t dueAfter(std::int64_t now, std::int64_t timeout) {
  constexpr std::int64_t millisecond = 1'000'000;
  return timeout < 0 ? INT64_MAX : now + std::max(timeout - millisecond, std::min(timeout, millisecond));
}

bool Sleepers::Sleeper::hasJustWoken() const { return !asleep && realTime() - wokeAt < patienceWithWork; }

struct Sleepers::Alarm {
  ~Alarm() {
    const std::lock_guard lock(owner.mutex_);
    owner.threads_.erase(descriptor);
    ::close(std::exchange(descriptor, -1));
  }

  Sleepers& owner;
  int descriptor = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
};

int Sleepers::sleep(pollfd* descriptors, nfds_t count, std::int64_t timeout) {
  thread_local Alarm alarm{*this};
  if (timeout == 0 || alarm.descriptor < 0) return realPoll_(descriptors, count, timeout);
  std::vector<pollfd> all(descriptors, descriptors + count);
  all.push_back({alarm.descriptor, POLLIN, 0});
  {
    const std::lock_guard lock(mutex_);
    threads_[alarm.descriptor] = {all, dueAfter(clock_.now(), timeout), true};
  }
  const int ready = realPoll_(all.data(), all.size(), timeout);
  const int error = errno;
  {
    const std::lock_guard lock(mutex_);
    threads_[alarm.descriptor] = {.wokeAt = realTime()};
    eventfd_t rung = 0;
    ::eventfd_read(alarm.descriptor, &rung);
  }
  std::copy_n(all.begin(), count, descriptors);
  errno = error;
  return ready > 0 && all.back().revents != 0 ? ready - 1 : ready;
}

bool Sleepers::anyAtWork() {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(threads_, [&](auto& entry) {
    Sleeper& thread = entry.second;
    return thread.asleep ? realPoll_(thread.descriptors.data(), thread.descriptors.size(), 0) > 0
                         : thread.hasJustWoken();
  });
}

void Sleepers::moveClockTowards(std::int64_t limit) {
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [alarm, thread] : threads_) {
      // One may have just woken by real time, and be working out its next sleep from the present time.
      if (thread.hasJustWoken()) return;
      if (thread.asleep) limit = std::min(limit, thread.due);
    }
    clock_.moveTo(limit);
  }
  wakeThoseDueBy(limit);
}

void Sleepers::wakeThoseDueBy(std::int64_t time) {
  const std::lock_guard lock(mutex_);
  for (const auto& [alarm, thread] : threads_) {
    if (thread.asleep && thread.due <= time && thread.due != INT64_MAX) ::eventfd_write(alarm, 1);
  }
}

}  // namespace uit::probe
