// Stands in for the C library's timed waits that take no time_t.
#include <linux/futex.h>
#include <sys/epoll.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdarg>

#include "runtime/probe/platform/preload/linux/clocks.h"
#include "runtime/probe/platform/preload/linux/real_function.h"

using namespace uit::preload;

namespace {

using CallArguments = std::array<long, 6>;

template <class Number>
struct KernelTime {
  Number tv_sec;
  Number tv_nsec;
};

long realSyscall(long number, const CallArguments& all) {
  return UIT_REAL(syscall)(number, all[0], all[1], all[2], all[3], all[4], all[5]);
}

// Qt's locks and semaphores, std::future and std::counting_semaphore wait in this system call.
template <class Time>
long callFutex(long number, CallArguments arguments) {
  const int operation = static_cast<int>(arguments[1]);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a system call takes its pointers as numbers.
  const auto* time = reinterpret_cast<const Time*>(arguments[3]);
  long result = 0;
  const auto call = [&](const Time* real) {
    arguments[3] = reinterpret_cast<long>(real);
    result = realSyscall(number, arguments);
    return result < 0 && errno == ETIMEDOUT;
  };
  if ((operation & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET) {
    waitUntil((operation & FUTEX_CLOCK_REALTIME) != 0 ? CLOCK_REALTIME : CLOCK_MONOTONIC, time, call);
  } else {
    const TimedWait wait((operation & FUTEX_CMD_MASK) == FUTEX_WAIT && time ? toNanos(*time) : -1);
    wait.end(call(time));
  }
  return result;
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

long syscall(long number, ...) noexcept {
  // As in the C library, all six are read, however many were given.
  CallArguments arguments;
  va_list given;
  va_start(given, number);
  for (long& argument : arguments) argument = va_arg(given, long);
  va_end(given);
#ifdef SYS_futex_time64
  if (number == SYS_futex_time64) return callFutex<KernelTime<std::int64_t>>(number, arguments);
#endif
  return number == SYS_futex ? callFutex<KernelTime<long>>(number, arguments) : realSyscall(number, arguments);
}

int poll(pollfd* descriptors, nfds_t count, int timeout) {
  if (const auto ready = pollAsSleep(descriptors, count, timeout * millisecond, __builtin_return_address(0))) {
    return *ready;
  }
  const TimedWait wait(timeout * millisecond);
  const int ready = UIT_REAL(poll)(descriptors, count, timeout);
  wait.end(ready == 0);
  return ready;
}

int epoll_wait(int descriptor, epoll_event* events, int most, int timeout) {
  const TimedWait wait(timeout * millisecond);
  const int ready = UIT_REAL(epoll_wait)(descriptor, events, most, timeout);
  wait.end(ready == 0);
  return ready;
}

int epoll_pwait(int descriptor, epoll_event* events, int most, int timeout, const sigset_t* signals) {
  const TimedWait wait(timeout * millisecond);
  const int ready = UIT_REAL(epoll_pwait)(descriptor, events, most, timeout, signals);
  wait.end(ready == 0);
  return ready;
}

int usleep(useconds_t length) {
  const TimedWait wait(length * microsecond);
  const int result = UIT_REAL(usleep)(length);
  wait.end(result == 0);
  return result;
}

unsigned sleep(unsigned length) {
  const TimedWait wait(length * second);
  const unsigned left = UIT_REAL(sleep)(length);
  wait.end(left == 0);
  return left;
}
}
#pragma GCC visibility pop
