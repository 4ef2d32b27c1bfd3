#pragma once

#include <uit/value.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>

namespace uit {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadlineIn(Duration duration) {
  constexpr Duration longest = std::chrono::years(1);  // The clock's nanoseconds would overflow.
  return std::chrono::steady_clock::now() + std::clamp(duration, Duration::zero(), longest);
}

inline bool hasPassed(Deadline deadline) { return std::chrono::steady_clock::now() >= deadline; }

// The kernel's own steady time, which also runs inside an app whose clock is frozen.
std::chrono::steady_clock::time_point realTime();

// The date that all of `text` spells in this format of std::get_time, with `%z` for an offset from UTC. Nothing if it
// does not, or if the calendar has no such day.
struct Date {
  std::chrono::seconds since1970;
  // As written, whatever the offset.
  int year;
};
std::optional<Date> parseDate(const std::string& text, const std::string& format);

}  // namespace uit
