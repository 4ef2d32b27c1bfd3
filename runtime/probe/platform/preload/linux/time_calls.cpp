// Stands in for the C library's functions that take or give a time_t. Until the clock is first frozen, each only calls
// the real one. A 32-bit system has them twice, and wide_time_calls.cpp makes the second set from this file.
#ifndef UIT_WIDE_TIME
#undef _TIME_BITS
#endif

#include <pthread.h>
#include <semaphore.h>
#include <sys/select.h>
#include <sys/time.h>

#include <cerrno>
#include <cstdlib>

#include "runtime/probe/platform/preload/linux/clocks.h"
#include "runtime/probe/platform/preload/linux/real_function.h"

using namespace uit::preload;

namespace {

Nanos lengthOf(const timespec* timeout) { return timeout ? toNanos(*timeout) : -1; }

// For the functions that take a deadline last, and give an error's number or else -1 and errno.
template <class Function, class... Arguments>
int callUntil(clockid_t clock, const timespec* deadline, Function function, Arguments... arguments) {
  int result = 0;
  waitUntil(clock, deadline, [&](const timespec* real) {
    result = function(arguments..., real);
    return result == ETIMEDOUT || (result < 0 && errno == ETIMEDOUT);
  });
  return result;
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

int clock_gettime(clockid_t clock, timespec* time) noexcept {
  if (!isStoodInFor(clock)) return UIT_REAL_TIMED(clock_gettime, __clock_gettime64)(clock, time);
  *time = fromNanos<timespec>(threadTime(clock));
  return 0;
}

// The C library declares that `time` is never null, yet takes null.
int timeOfDay(timeval* time, void* zone) noexcept __asm__(UIT_TIME_SYMBOL(gettimeofday, __gettimeofday64));
int timeOfDay(timeval* time, void* zone) noexcept {
  const int result = UIT_REAL_TIMED(gettimeofday, __gettimeofday64)(time, zone);
  if (!isStoodInFor(CLOCK_REALTIME) || !time) return result;
  const auto date = fromNanos<timespec>(threadTime(CLOCK_REALTIME));
  time->tv_sec = date.tv_sec;
  time->tv_usec = date.tv_nsec / microsecond;
  return result;
}

time_t time(time_t* result) noexcept {
  if (!isStoodInFor(CLOCK_REALTIME)) return UIT_REAL_TIMED(time, __time64)(result);
  const time_t seconds = threadTime(CLOCK_REALTIME) / second;
  if (result) *result = seconds;
  return seconds;
}

int ppoll(pollfd* descriptors, nfds_t count, const timespec* timeout, const sigset_t* signals) {
  if (!signals) {
    if (const auto ready = pollAsSleep(descriptors, count, lengthOf(timeout), __builtin_return_address(0))) {
      return *ready;
    }
  }
  const TimedWait wait(lengthOf(timeout));
  const int ready = UIT_REAL_TIMED(ppoll, __ppoll64)(descriptors, count, timeout, signals);
  wait.end(ready == 0);
  return ready;
}

int select(int count, fd_set* reading, fd_set* writing, fd_set* failing, timeval* timeout) {
  const TimedWait wait(timeout ? toNanos(timespec{.tv_sec = timeout->tv_sec}) + timeout->tv_usec * microsecond : -1);
  const int ready = UIT_REAL_TIMED(select, __select64)(count, reading, writing, failing, timeout);
  wait.end(ready == 0);
  return ready;
}

int pselect(int count, fd_set* reading, fd_set* writing, fd_set* failing, const timespec* timeout,
            const sigset_t* signals) {
  const TimedWait wait(lengthOf(timeout));
  const int ready = UIT_REAL_TIMED(pselect, __pselect64)(count, reading, writing, failing, timeout, signals);
  wait.end(ready == 0);
  return ready;
}

int nanosleep(const timespec* length, timespec* left) {
  const TimedWait wait(lengthOf(length));
  const int result = UIT_REAL_TIMED(nanosleep, __nanosleep64)(length, left);
  wait.end(result == 0);
  return result;
}

int clock_nanosleep(clockid_t clock, int flags, const timespec* time, timespec* left) {
  int result = 0;
  const auto sleep = [&](const timespec* real) {
    result = UIT_REAL_TIMED(clock_nanosleep, __clock_nanosleep_time64)(clock, flags, real, left);
    return result == 0;
  };
  if ((flags & TIMER_ABSTIME) != 0) {
    waitUntil(clock, time, sleep);
  } else {
    const TimedWait wait(lengthOf(time));
    wait.end(sleep(time));
  }
  return result;
}

int pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex, const timespec* deadline) {
  // A condition does not tell which clock it has, but the two are decades apart.
  const auto distance = [&](clockid_t clock) { return std::llabs(toNanos(*deadline) - threadTime(clock)); };
  const bool isDate = !isStoodInFor(CLOCK_REALTIME) || distance(CLOCK_REALTIME) < distance(CLOCK_MONOTONIC);
  return callUntil(isDate ? CLOCK_REALTIME : CLOCK_MONOTONIC, deadline,
                   UIT_REAL_TIMED(pthread_cond_timedwait, __pthread_cond_timedwait64), condition, mutex);
}

int pthread_cond_clockwait(pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t clock,
                           const timespec* deadline) {
  return callUntil(clock, deadline, UIT_REAL_TIMED(pthread_cond_clockwait, __pthread_cond_clockwait64), condition,
                   mutex, clock);
}

int pthread_mutex_timedlock(pthread_mutex_t* mutex, const timespec* deadline) noexcept {
  return callUntil(CLOCK_REALTIME, deadline, UIT_REAL_TIMED(pthread_mutex_timedlock, __pthread_mutex_timedlock64),
                   mutex);
}

int pthread_mutex_clocklock(pthread_mutex_t* mutex, clockid_t clock, const timespec* deadline) noexcept {
  return callUntil(clock, deadline, UIT_REAL_TIMED(pthread_mutex_clocklock, __pthread_mutex_clocklock64), mutex, clock);
}

int pthread_rwlock_timedrdlock(pthread_rwlock_t* lock, const timespec* deadline) noexcept {
  return callUntil(CLOCK_REALTIME, deadline, UIT_REAL_TIMED(pthread_rwlock_timedrdlock, __pthread_rwlock_timedrdlock64),
                   lock);
}

int pthread_rwlock_clockrdlock(pthread_rwlock_t* lock, clockid_t clock, const timespec* deadline) noexcept {
  return callUntil(clock, deadline, UIT_REAL_TIMED(pthread_rwlock_clockrdlock, __pthread_rwlock_clockrdlock64), lock,
                   clock);
}

int pthread_rwlock_timedwrlock(pthread_rwlock_t* lock, const timespec* deadline) noexcept {
  return callUntil(CLOCK_REALTIME, deadline, UIT_REAL_TIMED(pthread_rwlock_timedwrlock, __pthread_rwlock_timedwrlock64),
                   lock);
}

int pthread_rwlock_clockwrlock(pthread_rwlock_t* lock, clockid_t clock, const timespec* deadline) noexcept {
  return callUntil(clock, deadline, UIT_REAL_TIMED(pthread_rwlock_clockwrlock, __pthread_rwlock_clockwrlock64), lock,
                   clock);
}

int pthread_timedjoin_np(pthread_t thread, void** result, const timespec* deadline) {
  return callUntil(CLOCK_REALTIME, deadline, UIT_REAL_TIMED(pthread_timedjoin_np, __pthread_timedjoin_np64), thread,
                   result);
}

int pthread_clockjoin_np(pthread_t thread, void** result, clockid_t clock, const timespec* deadline) {
  return callUntil(clock, deadline, UIT_REAL_TIMED(pthread_clockjoin_np, __pthread_clockjoin_np64), thread, result,
                   clock);
}

int sem_timedwait(sem_t* semaphore, const timespec* deadline) {
  return callUntil(CLOCK_REALTIME, deadline, UIT_REAL_TIMED(sem_timedwait, __sem_timedwait64), semaphore);
}

int sem_clockwait(sem_t* semaphore, clockid_t clock, const timespec* deadline) {
  return callUntil(clock, deadline, UIT_REAL_TIMED(sem_clockwait, __sem_clockwait64), semaphore, clock);
}
}
#pragma GCC visibility pop
