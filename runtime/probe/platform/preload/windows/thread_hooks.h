// What the preloaded library and the probe agree on about Qt's timers and event loops. Times are the app's, in
// nanoseconds.
#pragma once

#include <cstdint>

#include "runtime/probe/platform/preload/exported.h"

struct UitTimers {
  // Call this after each freeze and each resume. From the first, the timers of all threads follow the app's time. While
  // that stands, they fire only when told to.
  void (*followClock)();
  // INT64_MAX if there is none.
  std::int64_t (*nextDue)();
  void (*fireNext)();
  // Whether a timer of this interval runs.
  bool (*hasOneOf)(unsigned milliseconds);
};

UIT_PRELOAD_EXPORT const UitTimers* uitTimers();
// Whether another thread's event loop has woken, or is about to, and has not gone back to sleep. A long job is not
// waited for.
UIT_PRELOAD_EXPORT bool uitIsAnotherLoopAtWork();
// Whether the calling thread is the one that runs main().
UIT_PRELOAD_EXPORT bool uitIsFirstThread();
