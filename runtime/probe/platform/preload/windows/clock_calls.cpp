// Stands in for the clocks and the timed waits of Windows. Until the clock is first frozen, each calls the real one.
#include <ctime>

#include "common/system/clock.h"
#include "runtime/probe/platform/preload/app_time.h"
#include "runtime/probe/platform/preload/windows/import_tables.h"
// After windows.h, which it needs.
#include <mmsystem.h>

namespace uit::preload {
namespace {

// A FILETIME counts tenths of a microsecond since 1601.
constexpr Nanos fileTimeUnit = 100;
constexpr std::int64_t fileTimeOf1970 = 116'444'736'000'000'000;

Nanos threadDate() { return wasEverFrozen() ? threadTime() + leadOfDate() : realDate(); }

BOOL WINAPI readCounter(LARGE_INTEGER* ticks) {
  if (!wasEverFrozen()) return ::QueryPerformanceCounter(ticks);
  LARGE_INTEGER perSecond{};
  ::QueryPerformanceFrequency(&perSecond);
  const Nanos time = threadTime();
  ticks->QuadPart = time / second * perSecond.QuadPart + time % second * perSecond.QuadPart / second;
  return TRUE;
}

ULONGLONG WINAPI readTicks64() { return wasEverFrozen() ? threadTime() / millisecond : ::GetTickCount64(); }
DWORD WINAPI readTicks() { return static_cast<DWORD>(readTicks64()); }
DWORD WINAPI readMediaTicks() { return wasEverFrozen() ? readTicks() : ::timeGetTime(); }

void WINAPI readFileTime(FILETIME* time) {
  const std::int64_t units = threadDate() / fileTimeUnit + fileTimeOf1970;
  *time = {static_cast<DWORD>(units), static_cast<DWORD>(units >> 32)};
}

void WINAPI readUniversalTime(SYSTEMTIME* parts) {
  FILETIME time{};
  readFileTime(&time);
  ::FileTimeToSystemTime(&time, parts);
}

// By the C library's zone, which follows TZ. Qt asks both, and they must agree.
void WINAPI readLocalTime(SYSTEMTIME* parts) {
  const Nanos date = threadDate();
  const __time64_t seconds = date / second;
  std::tm local{};
  ::_localtime64_s(&local, &seconds);
  const auto word = [](std::int64_t number) { return static_cast<WORD>(number); };
  *parts = {word(local.tm_year + 1900), word(local.tm_mon + 1), word(local.tm_wday), word(local.tm_mday),
            word(local.tm_hour),        word(local.tm_min),     word(local.tm_sec),  word(date % second / millisecond)};
}

// `call` makes the real call, and gives its result. `timedOut` tells from that whether the time has run out.
template <class Call, class Test>
auto waitFor(DWORD milliseconds, Call call, Test timedOut) {
  const TimedWait wait(milliseconds == INFINITE ? -1 : milliseconds * millisecond);
  const auto result = call();
  const DWORD error = ::GetLastError();
  wait.end(timedOut(result));
  ::SetLastError(error);
  return result;
}

bool isTimeout(DWORD result) { return result == WAIT_TIMEOUT; }
bool hasFailedByTimeout(BOOL result) { return !result && ::GetLastError() == ERROR_TIMEOUT; }

DWORD WINAPI sleepAlertably(DWORD time, BOOL alertable) {
  return waitFor(
      time, [&] { return ::SleepEx(time, alertable); }, [](DWORD result) { return result == 0; });
}

void WINAPI sleepPlainly(DWORD time) { sleepAlertably(time, FALSE); }

DWORD WINAPI awaitOneAlertably(HANDLE object, DWORD time, BOOL alertable) {
  return waitFor(
      time, [&] { return ::WaitForSingleObjectEx(object, time, alertable); }, isTimeout);
}

DWORD WINAPI awaitOne(HANDLE object, DWORD time) { return awaitOneAlertably(object, time, FALSE); }

DWORD WINAPI awaitManyAlertably(DWORD count, const HANDLE* objects, BOOL all, DWORD time, BOOL alertable) {
  return waitFor(
      time, [&] { return ::WaitForMultipleObjectsEx(count, objects, all, time, alertable); }, isTimeout);
}

DWORD WINAPI awaitMany(DWORD count, const HANDLE* objects, BOOL all, DWORD time) {
  return awaitManyAlertably(count, objects, all, time, FALSE);
}

BOOL WINAPI awaitAddress(volatile void* address, void* unwanted, SIZE_T size, DWORD time) {
  return waitFor(
      time, [&] { return ::WaitOnAddress(address, unwanted, size, time); }, hasFailedByTimeout);
}

BOOL WINAPI awaitWithLock(CONDITION_VARIABLE* condition, SRWLOCK* lock, DWORD time, ULONG flags) {
  return waitFor(
      time, [&] { return ::SleepConditionVariableSRW(condition, lock, time, flags); }, hasFailedByTimeout);
}

BOOL WINAPI awaitWithSection(CONDITION_VARIABLE* condition, CRITICAL_SECTION* section, DWORD time) {
  return waitFor(
      time, [&] { return ::SleepConditionVariableCS(condition, section, time); }, hasFailedByTimeout);
}

}  // namespace

Nanos realMonotonicTime() { return std::chrono::nanoseconds(realTime().time_since_epoch()).count(); }

Nanos realDate() {
  FILETIME time{};
  ::GetSystemTimePreciseAsFileTime(&time);
  return ((std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) - fileTimeOf1970) * fileTimeUnit;
}

void listClockStandIns() {
  listStandIns(Callers::App, {{"QueryPerformanceCounter", readCounter},
                              {"GetTickCount64", readTicks64},
                              {"GetTickCount", readTicks},
                              {"timeGetTime", readMediaTicks},
                              {"GetSystemTimeAsFileTime", readFileTime},
                              {"GetSystemTimePreciseAsFileTime", readFileTime},
                              {"GetSystemTime", readUniversalTime},
                              {"GetLocalTime", readLocalTime},
                              {"Sleep", sleepPlainly},
                              {"SleepEx", sleepAlertably},
                              {"WaitForSingleObject", awaitOne},
                              {"WaitForSingleObjectEx", awaitOneAlertably},
                              {"WaitForMultipleObjects", awaitMany},
                              {"WaitForMultipleObjectsEx", awaitManyAlertably},
                              {"WaitOnAddress", awaitAddress},
                              {"SleepConditionVariableSRW", awaitWithLock},
                              {"SleepConditionVariableCS", awaitWithSection}});
}

}  // namespace uit::preload
