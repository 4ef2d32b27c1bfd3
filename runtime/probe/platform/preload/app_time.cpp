#include "runtime/probe/platform/preload/app_time.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <utility>

#include "runtime/probe/platform/preload/clock_hooks.h"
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
std::atomic<Nanos> dateLead;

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
thread_local ThreadState thisThread;

void setDate(Nanos sinceEpoch) { dateLead = sinceEpoch - appTime(); }

Nanos roundedUp(Nanos time, Nanos unit) { return (time + unit - 1) / unit * unit; }

void freezeAtNext(Nanos unit) {
  frozenAt = roundedUp(appTime(), unit);
  if (everFrozen) return;
  setDate(roundedUp(realDate(), millisecond));
  everFrozen = true;
}

void resumeClock() {
  if (frozenAt == 0) return;
  lead = frozenAt - realMonotonicTime();
  frozenAt = 0;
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

}  // namespace

bool wasEverFrozen() { return everFrozen; }
bool isFrozen() { return frozenAt != 0; }

Nanos appTime() {
  const Nanos frozen = frozenAt;
  return frozen != 0 ? frozen : realMonotonicTime() + lead;
}

Nanos threadTime() { return std::max(appTime(), thisThread.ownTime); }
Nanos leadOfDate() { return dateLead; }
bool forgetOwnTime() { return std::exchange(thisThread, {}).ownTime > appTime(); }

void freezeIfAsked() {
  const char* date = std::getenv(wire::clockVariable);
  if (!date || *date == '\0') return;
  // Qt rounds coarse timers towards whole seconds, so each run starts at the same place in one.
  freezeAtNext(second);
  setDate(std::strtoll(date, nullptr, 10));
}

TimedWait::TimedWait(Nanos length) : length_(length), counts_(length > 0 && everFrozen) {
  if (!counts_) return;
  start_ = threadTime();
  realStart_ = realMonotonicTime();
}

void TimedWait::end(bool hasTimedOut) const {
  if (!counts_) return;
  const Nanos waited = hasTimedOut ? length_ + lateness : std::min(realMonotonicTime() - realStart_, length_);
  if (hasTimedOut || hasLastedItsLength(start_ + length_, length_, waited)) thisThread.ownTime = start_ + waited;
}

}  // namespace uit::preload

const UitClock* uitClock() {
  using namespace uit::preload;
  static constexpr UitClock controls{.isFrozen = isFrozen,
                                     .now = appTime,
                                     .freeze = [] { freezeAtNext(millisecond); },
                                     .moveTo = [](Nanos time) { frozenAt = time; },
                                     .setDate = setDate,
                                     .date = [] { return appTime() + dateLead; },
                                     .resume = resumeClock,
                                     .exchangeOwnTime = exchangeOwnTime};
  return &controls;
}
