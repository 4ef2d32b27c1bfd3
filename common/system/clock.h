#pragma once

#include <uit/value.h>

#include <algorithm>
#include <chrono>

namespace uit {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadlineIn(Duration duration) {
  constexpr Duration longest = std::chrono::years(1);  // The clock's nanoseconds would overflow.
  return std::chrono::steady_clock::now() + std::clamp(duration, Duration::zero(), longest);
}

inline bool hasPassed(Deadline deadline) { return std::chrono::steady_clock::now() >= deadline; }

// The kernel's own steady time, which also runs inside an app whose clock is frozen.
std::chrono::steady_clock::time_point realTime();

}  // namespace uit
