#include "common/system/clock.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>

namespace uit {

std::chrono::steady_clock::time_point realTime() {
  timespec time{};
  ::syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &time);
  return std::chrono::steady_clock::time_point(std::chrono::seconds(time.tv_sec) +
                                               std::chrono::nanoseconds(time.tv_nsec));
}

std::optional<Date> parseDate(const std::string& text, const std::string& format) {
  std::tm parts{};
  const char* end = ::strptime(text.c_str(), format.c_str(), &parts);
  if (!end || *end != '\0') return std::nullopt;
  const int day = parts.tm_mday;
  const std::chrono::seconds offset(parts.tm_gmtoff);
  const std::chrono::seconds date = std::chrono::seconds(::timegm(&parts)) - offset;
  // timegm has turned 30 February into a day of March.
  if (parts.tm_mday != day) return std::nullopt;
  return Date{date, parts.tm_year + 1900};
}

}  // namespace uit
