// Moves the app's frozen clock from timer to timer.
//
// An event loop that is about to sleep has done all it can do now, and AppClock tells when its next timer is due. So
// time moves there, once every thread's loop sleeps, and the timers then fire in order.
#pragma once

#include <uit/value.h>

#include <optional>

#include "runtime/probe/core/loop.h"

namespace uit::probe {

// Takes over a clock that was frozen before the app started.
void adoptClock();
bool isClockFrozen();

// Gives the date, as time since 1970.
Duration freezeClock(std::optional<Duration> date);
void resumeClock();

enum class Until { End, FirstEvent };
// Gives how far the clock has moved, which is less than asked if the deadline came first.
Task<Duration> advanceClock(Duration duration, Until until, Clock::time_point deadline);

}  // namespace uit::probe
