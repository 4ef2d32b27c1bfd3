// Qt has Windows run its timers: the exact ones as multimedia timers, the others as timers of a window. Once the clock
// has been frozen, they are run from here.
#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "runtime/probe/platform/preload/app_time.h"
#include "runtime/probe/platform/preload/windows/import_tables.h"
#include "runtime/probe/platform/preload/windows/thread_hooks.h"
// After windows.h, which it needs.
#include <mmsystem.h>

namespace uit::preload {
namespace {

// A multimedia timer has no window, and an id that this library has given out.
using TimerKey = std::pair<HWND, UINT_PTR>;

struct QtTimer {
  Nanos interval = 0;
  Nanos due = 0;
  // Of those that are due at once, the one that was started first fires first.
  std::uint64_t order = 0;
  LPTIMECALLBACK callback = nullptr;
  DWORD_PTR argument = 0;
  // What Windows knows it by, while Windows runs it.
  UINT_PTR realId = 0;
};

class Timers {
 public:
  static Timers& instance() {
    // Never destroyed: the app may stop a timer as it exits.
    static auto* const only = new Timers;
    return *only;
  }

  // `startReal` gives the id, or 0 if Windows refuses.
  template <class Start>
  bool start(TimerKey key, UINT milliseconds, QtTimer timer, Start startReal) {
    const std::lock_guard lock(mutex_);
    if (!wasEverFrozen() && (timer.realId = startReal()) == 0) return false;
    timer.interval = milliseconds * millisecond;
    timer.due = appTime() + timer.interval;
    timer.order = ++started_;
    timers_[key] = timer;
    if (hasThread_) ::SetEvent(handleOf(changed_));
    return true;
  }

  bool stop(TimerKey key) {
    const std::lock_guard lock(mutex_);
    auto timer = timers_.extract(key);
    if (timer) stopReal(key, timer.mapped());
    return !timer.empty();
  }

  void followClock() {
    const std::lock_guard lock(mutex_);
    for (auto& [key, timer] : timers_) {
      if (timer.realId != 0) moveBeyondNow(timer);
      stopReal(key, timer);
    }
    if (!isFrozen() && !std::exchange(hasThread_, true)) std::thread([this] { fireAsTimePasses(); }).detach();
    ::SetEvent(handleOf(changed_));
  }

  Nanos nextDue() {
    const std::lock_guard lock(mutex_);
    return timers_.empty() ? INT64_MAX : next().second.due;
  }

  // Under the lock, since Qt frees a timer's data when it has stopped it.
  void fireNext() {
    const std::lock_guard lock(mutex_);
    if (timers_.empty() || next().second.due > appTime()) return;
    auto& [key, timer] = next();
    moveBeyondNow(timer);
    timer.order = ++started_;
    timer.callback ? timer.callback(static_cast<UINT>(key.second), 0, timer.argument, 0, 0)
                   : static_cast<void>(postToEventLoop(key.first, WM_TIMER, key.second, 0));
  }

  bool hasOneOf(Nanos interval) {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(timers_, [&](const auto& entry) { return entry.second.interval == interval; });
  }

 private:
  static void moveBeyondNow(QtTimer& timer) {
    const Nanos late = appTime() - timer.due;
    if (late >= 0) timer.due += (late / timer.interval + 1) * timer.interval;
  }

  static void stopReal(TimerKey key, QtTimer& timer) {
    const UINT_PTR id = std::exchange(timer.realId, 0);
    if (id != 0) timer.callback ? ::timeKillEvent(static_cast<UINT>(id)) : ::KillTimer(key.first, key.second);
  }

  std::pair<const TimerKey, QtTimer>& next() {
    return *std::ranges::min_element(timers_, {},
                                     [](const auto& entry) { return std::pair(entry.second.due, entry.second.order); });
  }

  [[noreturn]] void fireAsTimePasses() {
    while (true) {
      ::ResetEvent(handleOf(changed_));
      const Nanos left = isFrozen() ? INT64_MAX : nextDue() - appTime();
      if (left <= 0) fireNext();
      const auto milliseconds = static_cast<DWORD>(std::min<Nanos>(left / millisecond + 1, MAXLONG));
      if (left > 0) ::WaitForSingleObject(handleOf(changed_), milliseconds);
    }
  }

  std::mutex mutex_;
  std::map<TimerKey, QtTimer> timers_;
  std::uint64_t started_ = 0;
  // Wakes the thread that fires the timers, which starts when the clock is first resumed.
  Handle changed_ = makeEvent();
  bool hasThread_ = false;
};

MMRESULT WINAPI startMediaTimer(UINT interval, UINT resolution, LPTIMECALLBACK callback, DWORD_PTR argument,
                                UINT flags) {
  static std::atomic<UINT> lastId = 0;
  const UINT id = ++lastId;
  const auto startReal = [&] { return ::timeSetEvent(interval, resolution, callback, argument, flags); };
  const QtTimer timer{.callback = callback, .argument = argument};
  return Timers::instance().start({nullptr, id}, interval, timer, startReal) ? id : 0;
}

MMRESULT WINAPI stopMediaTimer(UINT id) { return Timers::instance().stop({nullptr, id}) ? 0 : MMSYSERR_INVALPARAM; }

UINT_PTR WINAPI startLooseTimer(HWND window, UINT_PTR id, UINT interval, TIMERPROC callback, ULONG tolerance) {
  const auto startReal = [&] { return ::SetCoalescableTimer(window, id, interval, callback, tolerance); };
  // Qt has one of a negative id for itself, which delivers posted events while the queue is busy.
  if (!window || callback || static_cast<int>(id) <= 0) return startReal();
  return Timers::instance().start({window, id}, interval, {}, startReal) ? id : 0;
}

UINT_PTR WINAPI startWindowTimer(HWND window, UINT_PTR id, UINT interval, TIMERPROC callback) {
  return startLooseTimer(window, id, interval, callback, TIMERV_DEFAULT_COALESCING);
}

BOOL WINAPI stopWindowTimer(HWND window, UINT_PTR id) {
  return (window && Timers::instance().stop({window, id})) || ::KillTimer(window, id);
}

}  // namespace

void listTimerStandIns() {
  listStandIns(Callers::QtCore, {{"timeSetEvent", startMediaTimer},
                                 {"timeKillEvent", stopMediaTimer},
                                 {"SetCoalescableTimer", startLooseTimer},
                                 {"SetTimer", startWindowTimer},
                                 {"KillTimer", stopWindowTimer}});
}

}  // namespace uit::preload

const UitTimers* uitTimers() {
  using namespace uit::preload;
  static constexpr UitTimers controls{
      .followClock = [] { Timers::instance().followClock(); },
      .nextDue = [] { return Timers::instance().nextDue(); },
      .fireNext = [] { Timers::instance().fireNext(); },
      .hasOneOf = [](unsigned milliseconds) { return Timers::instance().hasOneOf(milliseconds * millisecond); }};
  return &controls;
}
