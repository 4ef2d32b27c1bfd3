// What the preloaded clock and the probe agree on. Times are in nanoseconds.
#pragma once

#include <cstdint>

#include "runtime/probe/platform/preload/exported.h"

struct UitClock {
  bool (*isFrozen)();
  // The app's monotonic time.
  std::int64_t (*now)();
  void (*freeze)();
  void (*moveTo)(std::int64_t time);
  void (*setDate)(std::int64_t sinceEpoch);
  std::int64_t (*date)();
  void (*resume)();
  // Sets the monotonic time that the calling thread's timed waits have reached, and gives the one before.
  std::int64_t (*exchangeOwnTime)(std::int64_t time);
};

UIT_PRELOAD_EXPORT const UitClock* uitClock();
