#include "runtime/probe/platform/preload/linux/clocks.h"

#include "runtime/probe/platform/preload/linux/poll_hooks.h"
#include "runtime/probe/platform/preload/linux/real_function.h"

namespace uit::preload {
namespace {

std::atomic<UitPollHook> pollHook;

// How far the clock is ahead of the monotonic one.
Nanos leadOf(clockid_t clock) {
  if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE) return leadOfDate();
  if (clock != CLOCK_MONOTONIC_RAW && clock != CLOCK_BOOTTIME) return 0;
  constexpr Nanos unmeasured = INT64_MIN;
  static std::atomic<Nanos> leads[] = {unmeasured, unmeasured};
  std::atomic<Nanos>& lead = leads[clock == CLOCK_BOOTTIME ? 1 : 0];
  if (Nanos known = lead; known == unmeasured)
    lead.compare_exchange_strong(known, realTime(clock) - realMonotonicTime());
  return lead;
}

int realPoll(pollfd* descriptors, nfds_t count, Nanos timeout) {
  const auto time = fromNanos<timespec>(timeout);
  return UIT_REAL_TIMED(ppoll, __ppoll64)(descriptors, count, timeout < 0 ? nullptr : &time, nullptr);
}

[[gnu::constructor]] void atLoad() { freezeIfAsked(); }

}  // namespace

Nanos realTime(clockid_t clock) {
  timespec time{};
  UIT_REAL_TIMED(clock_gettime, __clock_gettime64)(clock, &time);
  return toNanos(time);
}

Nanos realMonotonicTime() { return realTime(CLOCK_MONOTONIC); }
Nanos realDate() { return realTime(CLOCK_REALTIME); }

bool isStoodInFor(clockid_t clock) {
  return wasEverFrozen() && clock >= 0 && clock <= CLOCK_BOOTTIME && clock != CLOCK_PROCESS_CPUTIME_ID &&
         clock != CLOCK_THREAD_CPUTIME_ID;
}

Nanos threadTime(clockid_t clock) { return threadTime() + leadOf(clock); }

std::optional<int> pollAsSleep(pollfd* descriptors, nfds_t count, Nanos timeout, const void* caller) {
  if (!wasEverFrozen()) return std::nullopt;
  const bool isLoop = isEventLoop(descriptors, count, caller);
  if (isLoop) {
    // The loop has worked out its timeout from the thread's own time, and must do that again.
    if (forgetOwnTime() && timeout > 0) timeout = 0;
  } else if (timeout >= 0) {
    return std::nullopt;
  }
  const UitPollHook hook = isFrozen() ? pollHook.load() : nullptr;
  return hook ? hook(descriptors, count, timeout, isLoop) : realPoll(descriptors, count, timeout);
}

}  // namespace uit::preload

const UitPolls* uitPolls() {
  using namespace uit::preload;
  static constexpr UitPolls polls{.setHook = [](UitPollHook hook) { pollHook = hook; }, .real = realPoll};
  return &polls;
}
