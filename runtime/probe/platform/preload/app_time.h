// The time that the app reads, and the one rule for its timed waits.
//
// A timed wait lasts its real length, and its thread must then see the deadline as passed although the clock stands.
// So each thread has a time of its own, which its waits move on and which it reads while that is ahead of the app's.
// A thread gives it up when it returns to its event loop, so no timer fires because of a wait.
#pragma once

#include <cstdint>

namespace uit::preload {

using Nanos = std::int64_t;
inline constexpr Nanos microsecond = 1'000;
inline constexpr Nanos millisecond = 1'000'000;
inline constexpr Nanos second = 1'000'000'000;

// Each system has its own of these two.
Nanos realMonotonicTime();
Nanos realDate();

// Until then, every stand-in only calls the real function.
bool wasEverFrozen();
bool isFrozen();
// The app's monotonic time, and the same as the calling thread sees it.
Nanos appTime();
Nanos threadTime();
// How far the date, since 1970, is ahead of those.
Nanos leadOfDate();
// The calling thread has returned to its event loop. Gives whether its own time was ahead.
bool forgetOwnTime();
// At the date that the environment names, if any.
void freezeIfAsked();

// One timed wait of the calling thread, from just before the real call to just after it.
class TimedWait {
 public:
  // A negative length is a wait with no limit. Neither that nor one of no length moves the thread's time.
  explicit TimedWait(Nanos length);

  Nanos length() const { return length_; }
  void end(bool hasTimedOut) const;

 private:
  Nanos length_;
  bool counts_;
  Nanos start_ = 0;
  Nanos realStart_ = 0;
};

}  // namespace uit::preload
