#include "runtime/probe/platform/preload/app_time.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "runtime/probe/platform/preload/clock_hooks.h"
#include "runtime/probe/platform/preload/real_function.h"
#include "runtime/wire/variables.h"

namespace uit::preload {
namespace {

// A real wait ends a little late, and some callers go on waiting until the deadline is strictly behind them.
constexpr Nanos lateness = 10 * microsecond;
// A caller that works out what is left of its wait may round that to milliseconds.
constexpr Nanos sameDeadlineWithin = 2 * millisecond;

std::atomic<bool> everFrozen;
// The app's monotonic time while it stands still, else 0.
std::atomic<Nanos> frozenAt;
// While it runs again, how far it is ahead of the real one.
std::atomic<Nanos> lead;
// How far each clock is ahead of the monotonic one.
std::atomic<Nanos> aheadOfMonotonic[CLOCK_BOOTTIME + 1];
std::atomic<UitPollHook> pollHook;

struct InterruptedWait {
  Nanos deadline;
  Nanos length;
  Nanos waited;
};

struct ThreadState {
  Nanos ownTime;
  // The latest ones, as a wait may have others inside it, such as for Python's interpreter lock.
  std::array<InterruptedWait, 4> interrupted;
  unsigned nextInterrupted;
};
[[gnu::tls_model("initial-exec")]] thread_local ThreadState thisThread;

Nanos realTime(clockid_t clock) {
  timespec time{};
  UIT_REAL_TIMED(clock_gettime, __clock_gettime64)(clock, &time);
  return toNanos(time);
}

Nanos appTime(clockid_t clock) {
  const Nanos frozen = frozenAt;
  return (frozen != 0 ? frozen : realTime(CLOCK_MONOTONIC) + lead) + aheadOfMonotonic[clock];
}

void setDate(Nanos sinceEpoch) {
  aheadOfMonotonic[CLOCK_REALTIME_COARSE] = aheadOfMonotonic[CLOCK_REALTIME] = sinceEpoch - appTime(CLOCK_MONOTONIC);
}

Nanos roundedUp(Nanos time, Nanos unit) { return (time + unit - 1) / unit * unit; }

void freezeAtNext(Nanos unit) {
  frozenAt = roundedUp(appTime(CLOCK_MONOTONIC), unit);
  if (everFrozen) return;
  aheadOfMonotonic[CLOCK_MONOTONIC_RAW] = realTime(CLOCK_MONOTONIC_RAW) - realTime(CLOCK_MONOTONIC);
  aheadOfMonotonic[CLOCK_BOOTTIME] = realTime(CLOCK_BOOTTIME) - realTime(CLOCK_MONOTONIC);
  setDate(roundedUp(realTime(CLOCK_REALTIME), millisecond));
  everFrozen = true;
}

void resumeClock() {
  if (frozenAt == 0) return;
  lead = frozenAt - realTime(CLOCK_MONOTONIC);
  frozenAt = 0;
}

int realPoll(pollfd* descriptors, nfds_t count, Nanos timeout) {
  const auto time = fromNanos<timespec>(timeout);
  return UIT_REAL_TIMED(ppoll, __ppoll64)(descriptors, count, timeout < 0 ? nullptr : &time, nullptr);
}

Nanos exchangeOwnTime(Nanos time) { return std::exchange(thisThread.ownTime, time); }

// A wait that is woken early moves no time, so that a thread which waits for work reads the frozen time exactly. But
// one that is woken again and again must end too: once it has lasted its length in all, its time counts.
bool hasLastedItsLength(Nanos deadline, Nanos length, Nanos waited) {
  for (InterruptedWait& known : thisThread.interrupted) {
    if (std::llabs(known.deadline - deadline) > sameDeadlineWithin) continue;
    known.deadline = deadline;
    known.waited += waited;
    return known.waited > known.length;
  }
  thisThread.interrupted[thisThread.nextInterrupted++ % thisThread.interrupted.size()] = {deadline, length, waited};
  return false;
}

[[gnu::constructor]] void freezeIfAsked() {
  const char* date = std::getenv(wire::clockVariable);
  if (!date || *date == '\0') return;
  // Qt rounds coarse timers towards whole seconds, so each run starts at the same place in one.
  freezeAtNext(second);
  setDate(std::strtoll(date, nullptr, 10));
}

}  // namespace

bool isStoodInFor(clockid_t clock) {
  return everFrozen && clock >= 0 && clock <= CLOCK_BOOTTIME && clock != CLOCK_PROCESS_CPUTIME_ID &&
         clock != CLOCK_THREAD_CPUTIME_ID;
}

Nanos threadTime(clockid_t clock) {
  return std::max(appTime(CLOCK_MONOTONIC), thisThread.ownTime) + aheadOfMonotonic[clock];
}

TimedWait::TimedWait(Nanos length) : length_(length), counts_(length > 0 && everFrozen) {
  if (!counts_) return;
  start_ = threadTime(CLOCK_MONOTONIC);
  realStart_ = realTime(CLOCK_MONOTONIC);
}

TimedWait TimedWait::until(clockid_t clock, Nanos deadline) {
  return TimedWait(std::max<Nanos>(deadline - threadTime(clock), 1));
}

Nanos TimedWait::realDeadline(clockid_t clock) const { return realTime(clock) + length_; }

void TimedWait::end(bool hasTimedOut) const {
  if (!counts_) return;
  const Nanos waited = hasTimedOut ? length_ + lateness : std::min(realTime(CLOCK_MONOTONIC) - realStart_, length_);
  if (hasTimedOut || hasLastedItsLength(start_ + length_, length_, waited)) thisThread.ownTime = start_ + waited;
}

std::optional<int> pollAsSleep(pollfd* descriptors, nfds_t count, Nanos timeout, const void* caller) {
  if (!everFrozen) return std::nullopt;
  const bool isLoop = isEventLoop(descriptors, count, caller);
  if (isLoop) {
    // The loop has worked out its timeout from the thread's own time, and must do that again.
    if (timeout > 0 && thisThread.ownTime > appTime(CLOCK_MONOTONIC)) timeout = 0;
    thisThread = {};
  } else if (timeout >= 0) {
    return std::nullopt;
  }
  const UitPollHook hook = frozenAt != 0 ? pollHook.load() : nullptr;
  return hook ? hook(descriptors, count, timeout, isLoop) : realPoll(descriptors, count, timeout);
}

}  // namespace uit::preload

const UitClock* uitClock() {
  using namespace uit::preload;
  static constexpr UitClock controls{.isFrozen = [] { return frozenAt != 0; },
                                     .now = [] { return appTime(CLOCK_MONOTONIC); },
                                     .freeze = [] { freezeAtNext(millisecond); },
                                     .moveTo = [](Nanos time) { frozenAt = time; },
                                     .setDate = setDate,
                                     .date = [] { return appTime(CLOCK_REALTIME); },
                                     .resume = resumeClock,
                                     .setPollHook = [](UitPollHook hook) { pollHook = hook; },
                                     .realPoll = realPoll,
                                     .exchangeOwnTime = exchangeOwnTime};
  return &controls;
}
