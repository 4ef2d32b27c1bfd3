// The threads other than the GUI's that sleep in poll() while the clock is frozen. Times are the app's, in nanoseconds.
#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "common/system/clock.h"
#include "runtime/probe/platform/preload/clock_hooks.h"
#include "runtime/probe/platform/preload/linux/poll_hooks.h"

namespace uit::probe {

// When to look again at a loop that would sleep this long. Some versions of Qt ask for a millisecond too much.
std::int64_t dueAfter(std::int64_t now, std::int64_t timeout);

class Sleepers {
 public:
  Sleepers(const UitClock& clock, UitPoll realPoll) : clock_(clock), realPoll_(realPoll) {}

  // Like poll(), but the timeout also ends when the app's clock gets there.
  int sleep(pollfd* descriptors, nfds_t count, std::int64_t timeout);
  // Whether a thread has woken, or is about to, and has not gone back to sleep. A long job is not waited for.
  bool anyAtWork();
  // No further than the first sleeper is due, and not at all while one is at work.
  void moveClockTowards(std::int64_t limit);
  void wakeThoseDueBy(std::int64_t time);

 private:
  struct Sleeper {
    bool hasJustWoken() const;

    // The last is its alarm.
    std::vector<pollfd> descriptors;
    std::int64_t due = 0;
    bool asleep = false;
    std::chrono::steady_clock::time_point wokeAt;
  };
  struct Alarm;

  const UitClock& clock_;
  UitPoll realPoll_;
  std::mutex mutex_;
  // By alarm.
  std::map<int, Sleeper> threads_;
};

}  // namespace uit::probe
