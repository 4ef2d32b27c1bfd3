// What the preloaded clock and the probe agree on. Times are in nanoseconds.
#pragma once

#include <poll.h>

#include <cstdint>

extern "C" {

// A negative timeout is none.
using UitPoll = int (*)(pollfd* descriptors, nfds_t count, std::int64_t timeout);
using UitPollHook = int (*)(pollfd* descriptors, nfds_t count, std::int64_t timeout, bool isEventLoop);

struct UitClock {
  bool (*isFrozen)();
  // The app's monotonic time.
  std::int64_t (*now)();
  void (*freeze)();
  void (*moveTo)(std::int64_t time);
  void (*setDate)(std::int64_t sinceEpoch);
  std::int64_t (*date)();
  void (*resume)();
  // While the clock is frozen, the sleep of each event loop, and each poll() with no limit, goes to the hook.
  void (*setPollHook)(UitPollHook hook);
  UitPoll realPoll;
  // Sets the monotonic time that the calling thread's timed waits have reached, and gives the one before.
  std::int64_t (*exchangeOwnTime)(std::int64_t time);
};

const UitClock* uitClock();
}
