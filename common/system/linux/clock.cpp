#include "common/system/clock.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>

#include <ctime>

namespace uit {

std::chrono::steady_clock::time_point realTime() {
  // The C library's own, past any stand-in. Unlike a system call, it need not enter the kernel.
  static const auto readClock = reinterpret_cast<decltype(&::clock_gettime)>(
      ::dlsym(::dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD), "clock_gettime"));
  timespec time{};
  readClock(CLOCK_MONOTONIC, &time);
  return std::chrono::steady_clock::time_point(std::chrono::seconds(time.tv_sec) +
                                               std::chrono::nanoseconds(time.tv_nsec));
}

}  // namespace uit
