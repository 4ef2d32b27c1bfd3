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

}  // namespace uit
