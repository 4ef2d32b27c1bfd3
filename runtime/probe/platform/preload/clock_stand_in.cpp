// Stands in for the C library's clocks. Until the clock is first frozen, each function only calls the real one.
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <sys/time.h>

#include <atomic>
#include <cstdlib>
#include <ctime>

#include "runtime/probe/platform/preload/clock_hooks.h"
#include "runtime/wire/variables.h"

// The function that `name` would be without this library.
#define UIT_REAL(name)                                                     \
  ([] {                                                                    \
    static std::atomic<void*> address;                                     \
    if (!address.load(std::memory_order_relaxed)) address = nextOf(#name); \
    return reinterpret_cast<decltype(&(name))>(address.load());            \
  }())

// What std::future waits in, by the system's clock and by the steady one.
#define UIT_FUTEX_WAIT(name)                 \
  "_ZNSt28__atomic_futex_unsigned_base" name \
  "EPjjbNSt6chrono8durationIlSt5ratioILl1ELl1EEEENS2_IlS3_ILl1ELl1000000000EEEE"
#define UIT_DATE_WAIT UIT_FUTEX_WAIT("19_M_futex_wait_until")
#define UIT_STEADY_WAIT UIT_FUTEX_WAIT("26_M_futex_wait_until_steady")

namespace {

using Nanos = std::int64_t;
constexpr Nanos second = 1'000'000'000;
constexpr Nanos millisecond = 1'000'000;

std::atomic<bool> everFrozen;
// The app's monotonic time while it stands still, else 0.
std::atomic<Nanos> frozenAt;
// While it runs again, how far it is ahead of the real one.
std::atomic<Nanos> lead;
// How far each clock is ahead of the monotonic one.
std::atomic<Nanos> aheadOfMonotonic[CLOCK_BOOTTIME + 1];
std::atomic<UitPoll> pollHook;

void* nextOf(const char* name) {
  void* address = dlsym(RTLD_NEXT, name);
#ifdef __x86_64__
  // Before version 2.36, glibc gives the oldest pthread_cond_timedwait, which has another layout of the condition.
  if (__builtin_strcmp(name, "pthread_cond_timedwait") == 0 && address == dlvsym(RTLD_NEXT, name, "GLIBC_2.2.5")) {
    return dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
  }
#endif
  return address;
}

Nanos toNanos(const timespec& time) {
  constexpr Nanos farthest = INT64_MAX / 2 / second;
  return (time.tv_sec < farthest ? time.tv_sec : farthest) * second + time.tv_nsec;
}
timespec toTimespec(Nanos time) { return {time / second, time % second}; }
Nanos roundedUp(Nanos time, Nanos unit) { return (time + unit - 1) / unit * unit; }

Nanos realTime(clockid_t clock) {
  timespec time{};
  UIT_REAL(clock_gettime)(clock, &time);
  return toNanos(time);
}

bool isStoodInFor(clockid_t clock) {
  return everFrozen && clock >= 0 && clock <= CLOCK_BOOTTIME && clock != CLOCK_PROCESS_CPUTIME_ID &&
         clock != CLOCK_THREAD_CPUTIME_ID;
}

Nanos appTime(clockid_t clock) {
  const Nanos frozen = frozenAt;
  return (frozen != 0 ? frozen : realTime(CLOCK_MONOTONIC) + lead) + aheadOfMonotonic[clock];
}

void setDate(Nanos sinceEpoch) {
  aheadOfMonotonic[CLOCK_REALTIME_COARSE] = aheadOfMonotonic[CLOCK_REALTIME] = sinceEpoch - appTime(CLOCK_MONOTONIC);
}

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

// The kernel knows only real time, so a wait until some time of the app's lasts as long as is left until then.
timespec realDeadline(clockid_t clock, const timespec* deadline) {
  if (!isStoodInFor(clock)) return *deadline;
  const Nanos left = toNanos(*deadline) - appTime(clock);
  return toTimespec(realTime(clock) + (left > 0 ? left : 0));
}

using FutexWait = bool(void* self, unsigned* address, unsigned value, bool timed, long seconds, long nanoseconds);

bool waitOnFutex(const char* symbol, clockid_t clock, void* self, unsigned* address, unsigned value, bool timed,
                 timespec deadline) {
  void* real = dlsym(RTLD_NEXT, symbol);
  // Python loads C++'s library where RTLD_NEXT does not look.
  if (!real) real = dlsym(dlopen("libstdc++.so.6", RTLD_LAZY | RTLD_NOLOAD), symbol);
  if (timed) deadline = realDeadline(clock, &deadline);
  return reinterpret_cast<FutexWait*>(real)(self, address, value, timed, deadline.tv_sec, deadline.tv_nsec);
}

int realPoll(pollfd* descriptors, nfds_t count, Nanos timeout) {
  const timespec time = toTimespec(timeout);
  return UIT_REAL(ppoll)(descriptors, count, timeout < 0 ? nullptr : &time, nullptr);
}

UitPoll activePollHook() { return frozenAt != 0 ? pollHook.load() : nullptr; }

[[gnu::constructor]] void freezeIfAsked() {
  const char* date = std::getenv(uit::wire::clockVariable);
  if (!date || *date == '\0') return;
  // Qt rounds coarse timers towards whole seconds, so each run starts at the same place in one.
  freezeAtNext(second);
  setDate(std::strtoll(date, nullptr, 10));
}

}  // namespace

extern "C" {

const UitClock* uitClock() {
  static constexpr UitClock controls{.isFrozen = [] { return frozenAt != 0; },
                                     .now = [] { return appTime(CLOCK_MONOTONIC); },
                                     .freeze = [] { freezeAtNext(millisecond); },
                                     .moveTo = [](Nanos time) { frozenAt = time; },
                                     .setDate = setDate,
                                     .date = [] { return appTime(CLOCK_REALTIME); },
                                     .resume = resumeClock,
                                     .setPollHook = [](UitPoll hook) { pollHook = hook; },
                                     .realPoll = realPoll};
  return &controls;
}

int clock_gettime(clockid_t clock, timespec* time) noexcept {
  if (!isStoodInFor(clock)) return UIT_REAL(clock_gettime)(clock, time);
  *time = toTimespec(appTime(clock));
  return 0;
}

// The C library declares that `time` is never null, yet takes null.
int timeOfDay(timeval* time, void* zone) noexcept __asm__("gettimeofday");
int timeOfDay(timeval* time, void* zone) noexcept {
  const int result = UIT_REAL(gettimeofday)(time, zone);
  if (!everFrozen || !time) return result;
  const timespec date = toTimespec(appTime(CLOCK_REALTIME));
  *time = {date.tv_sec, date.tv_nsec / 1000};
  return result;
}

time_t time(time_t* result) noexcept {
  if (!everFrozen) return UIT_REAL(time)(result);
  const time_t seconds = appTime(CLOCK_REALTIME) / second;
  if (result) *result = seconds;
  return seconds;
}

int poll(pollfd* descriptors, nfds_t count, int timeout) {
  const UitPoll hook = activePollHook();
  return hook ? hook(descriptors, count, timeout * millisecond) : UIT_REAL(poll)(descriptors, count, timeout);
}

int ppoll(pollfd* descriptors, nfds_t count, const timespec* timeout, const sigset_t* signals) {
  const UitPoll hook = signals ? nullptr : activePollHook();
  return hook ? hook(descriptors, count, timeout ? toNanos(*timeout) : -1)
              : UIT_REAL(ppoll)(descriptors, count, timeout, signals);
}

int clock_nanosleep(clockid_t clock, int flags, const timespec* time, timespec* left) {
  const timespec real = (flags & TIMER_ABSTIME) != 0 ? realDeadline(clock, time) : *time;
  return UIT_REAL(clock_nanosleep)(clock, flags, &real, left);
}

int pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex, const timespec* deadline) {
  // A condition does not tell which clock it has, but the two are decades apart.
  const Nanos until = toNanos(*deadline);
  const bool isDate =
      !everFrozen || std::llabs(until - appTime(CLOCK_REALTIME)) < std::llabs(until - appTime(CLOCK_MONOTONIC));
  const timespec real = realDeadline(isDate ? CLOCK_REALTIME : CLOCK_MONOTONIC, deadline);
  return UIT_REAL(pthread_cond_timedwait)(condition, mutex, &real);
}

int pthread_cond_clockwait(pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t clock,
                           const timespec* deadline) {
  const timespec real = realDeadline(clock, deadline);
  return UIT_REAL(pthread_cond_clockwait)(condition, mutex, clock, &real);
}

FutexWait waitUntilDate __asm__(UIT_DATE_WAIT);
bool waitUntilDate(void* self, unsigned* address, unsigned value, bool timed, long seconds, long nanoseconds) {
  return waitOnFutex(UIT_DATE_WAIT, CLOCK_REALTIME, self, address, value, timed, {seconds, nanoseconds});
}

FutexWait waitUntilSteadyTime __asm__(UIT_STEADY_WAIT);
bool waitUntilSteadyTime(void* self, unsigned* address, unsigned value, bool timed, long seconds, long nanoseconds) {
  return waitOnFutex(UIT_STEADY_WAIT, CLOCK_MONOTONIC, self, address, value, timed, {seconds, nanoseconds});
}

int sem_timedwait(sem_t* semaphore, const timespec* deadline) {
  const timespec real = realDeadline(CLOCK_REALTIME, deadline);
  return UIT_REAL(sem_timedwait)(semaphore, &real);
}

int sem_clockwait(sem_t* semaphore, clockid_t clock, const timespec* deadline) {
  const timespec real = realDeadline(clock, deadline);
  return UIT_REAL(sem_clockwait)(semaphore, clock, &real);
}
}
