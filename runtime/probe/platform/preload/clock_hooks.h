// What the preloaded clock and the probe agree on. Times are in nanoseconds.
#pragma once

#include <poll.h>

#include <cstdint>

extern "C" {

// A negative timeout is none.
using UitPoll = int (*)(pollfd* descriptors, nfds_t count, std::int64_t timeout);

struct UitClock {
  bool (*isFrozen)();
  // The app's monotonic time.
  std::int64_t (*now)();
  void (*freeze)();
  void (*moveTo)(std::int64_t time);
  void (*setDate)(std::int64_t sinceEpoch);
  std::int64_t (*date)();
  void (*resume)();
  // While the clock is frozen, every poll() and ppoll() of the process goes to the hook.
  void (*setPollHook)(UitPoll hook);
  UitPoll realPoll;
};

const UitClock* uitClock();
}
