// The app's time on each of Linux's clocks, and the sleep of its event loops.
#pragma once

#include <poll.h>

#include <algorithm>
#include <ctime>
#include <optional>

#include "runtime/probe/platform/preload/app_time.h"

namespace uit::preload {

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
Nanos realTime(clockid_t clock);

// Runs `call` with the deadline in real time. It returns whether it has timed out.
template <class Timespec, class Call>
static void waitUntil(clockid_t clock, const Timespec* deadline, Call call) {
  if (!deadline || !isStoodInFor(clock)) return static_cast<void>(call(deadline));
  const TimedWait wait = TimedWait(std::max<Nanos>(toNanos(*deadline) - threadTime(clock), 1));
  // The kernel knows only real time.
  const auto real = fromNanos<Timespec>(realTime(clock) + wait.length());
  wait.end(call(&real));
}

// Handles a poll() in which an event loop sleeps, or that has no limit. Nothing for any other, which is a timed wait.
std::optional<int> pollAsSleep(pollfd* descriptors, nfds_t count, Nanos timeout, const void* caller);

// Whether Qt's or GLib's event loop is the caller.
bool isEventLoop(const pollfd* descriptors, nfds_t count, const void* caller);

}  // namespace uit::preload
