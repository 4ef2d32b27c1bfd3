#include "runtime/probe/platform/alarm.h"

#include <sys/timerfd.h>
#include <unistd.h>

namespace uit::probe {

Alarm::Alarm() : handle_(::timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK)) {}

void Alarm::ringIn(std::chrono::nanoseconds delay) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(delay);
  itimerspec once{};
  once.it_value.tv_sec = seconds.count();
  once.it_value.tv_nsec = (delay - seconds).count();
  ::timerfd_settime(handle_.native(), 0, &once, nullptr);
  isSet_ = delay.count() != 0;
}

void Alarm::cancel() {
  if (isSet_) ringIn({});
}

bool Alarm::takeRing() {
  std::uint64_t rings = 0;
  return ::read(handle_.native(), &rings, sizeof rings) > 0;
}

}  // namespace uit::probe
