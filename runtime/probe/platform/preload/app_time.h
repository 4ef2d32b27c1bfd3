// The time that the app reads, and the one rule for its timed waits.
//
// A timed wait lasts its real length, and its thread must then see the deadline as passed although the clock stands.
// So each thread has a time of its own, which its waits move on and which it reads while that is ahead of the app's.
// A thread gives it up when it returns to its event loop, so no timer fires because of a wait.
#pragma once

#include <poll.h>

#include <cstdint>
#include <ctime>
#include <optional>

#pragma GCC visibility push(hidden)
namespace uit::preload {

using Nanos = std::int64_t;
inline constexpr Nanos microsecond = 1'000;
inline constexpr Nanos millisecond = 1'000'000;
inline constexpr Nanos second = 1'000'000'000;

// The templates are static because a 32-bit system has two types called timespec.
template <class Timespec>
static Nanos toNanos(const Timespec& time) {
  constexpr Nanos farthest = INT64_MAX / 2 / second;
  const Nanos seconds = time.tv_sec;
  return (seconds < farthest ? seconds : farthest) * second + time.tv_nsec;
}

template <class Timespec>
static Timespec fromNanos(Nanos time) {
  Timespec result{};
  constexpr Nanos farthest = sizeof result.tv_sec == 4 ? INT32_MAX : INT64_MAX;
  result.tv_sec = time / second < farthest ? time / second : farthest;
  result.tv_nsec = time % second;
  return result;
}

// False until the clock is first frozen, and for the clocks of processor time.
bool isStoodInFor(clockid_t clock);
// As the calling thread sees it.
Nanos threadTime(clockid_t clock);

// One timed wait of the calling thread, from just before the real call to just after it.
class TimedWait {
 public:
  // A negative length is a wait with no limit. Neither that nor one of no length moves the thread's time.
  explicit TimedWait(Nanos length);
  static TimedWait until(clockid_t clock, Nanos deadline);

  // The kernel knows only real time.
  Nanos realDeadline(clockid_t clock) const;
  void end(bool hasTimedOut) const;

 private:
  Nanos length_;
  bool counts_;
  Nanos start_ = 0;
  Nanos realStart_ = 0;
};

// Runs `call` with the deadline in real time. It returns whether it has timed out.
template <class Timespec, class Call>
static void waitUntil(clockid_t clock, const Timespec* deadline, Call call) {
  if (!deadline || !isStoodInFor(clock)) return static_cast<void>(call(deadline));
  const TimedWait wait = TimedWait::until(clock, toNanos(*deadline));
  const auto real = fromNanos<Timespec>(wait.realDeadline(clock));
  wait.end(call(&real));
}

// Handles a poll() in which an event loop sleeps, or that has no limit. Nothing for any other, which is a timed wait.
std::optional<int> pollAsSleep(pollfd* descriptors, nfds_t count, Nanos timeout, const void* caller);

// Whether Qt's or GLib's event loop is the caller.
bool isEventLoop(const pollfd* descriptors, nfds_t count, const void* caller);

}  // namespace uit::preload
#pragma GCC visibility pop
