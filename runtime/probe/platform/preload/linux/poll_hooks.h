// What the preloaded library and the probe agree on about the sleep of event loops. Times are in nanoseconds.
#pragma once

#include <poll.h>

#include <cstdint>

#include "runtime/probe/platform/preload/exported.h"

// A negative timeout is none.
using UitPoll = int (*)(pollfd* descriptors, nfds_t count, std::int64_t timeout);
using UitPollHook = int (*)(pollfd* descriptors, nfds_t count, std::int64_t timeout, bool isEventLoop);

struct UitPolls {
  // While the clock is frozen, the sleep of each event loop, and each poll() with no limit, goes to the hook.
  void (*setHook)(UitPollHook hook);
  UitPoll real;
};

UIT_PRELOAD_EXPORT const UitPolls* uitPolls();
