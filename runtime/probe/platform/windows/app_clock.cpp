#include "runtime/probe/platform/app_clock.h"

#include <windows.h>

#include <QAbstractEventDispatcher>
#include <QBasicTimer>
#include <algorithm>
#include <thread>

#include "runtime/probe/platform/preload/windows/thread_hooks.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {
namespace {

// The dispatcher tells of a pass up to this many times before it has handled what was posted.
constexpr int signsOfOnePass = 3;

class ImportedClock final : public AppClock {
 public:
  explicit ImportedClock(const UitClock& clock) : AppClock(clock) {}

  void freeze() override {
    clock_.freeze();
    timers_.followClock();
  }

  void resume() override {
    clock_.resume();
    timers_.followClock();
  }

  bool holdsAllStill() const override {
    // A C++ library may have found its clock before the stand-in was there.
    if (std::abs(std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count() - date()) >
        1'000'000)
      return false;
    // A round number stays as it is, whichever way Qt rounds a coarse timer.
    constexpr int interval = 987'000;
    return std::ranges::all_of(std::array{Qt::PreciseTimer, Qt::CoarseTimer}, [&](Qt::TimerType type) {
      QObject owner;
      QBasicTimer trial;
      trial.start(interval, type, &owner);
      return timers_.hasOneOf(interval);
    });
  }

  void watchEventLoops(PassObserver observer) override {
    observer_ = std::move(observer);
    for (const QMetaObject::Connection& connection : connections_) QObject::disconnect(connection);
    auto* const dispatcher = QAbstractEventDispatcher::instance();
    connections_ = {QObject::connect(dispatcher, &QAbstractEventDispatcher::awake, [this] { onPass(false); }),
                    QObject::connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, [this] { onPass(true); })};
  }

  void moveTowards(std::int64_t time) override { clock_.moveTo(std::min(time, timers_.nextDue())); }

 private:
  // Timers fire one at a time, since what one does may stop the next.
  void onPass(bool wouldSleep) {
    hasSeenGuiLoop_ = true;
    signsSinceFiring_ = std::min(signsSinceFiring_ + 1, signsOfOnePass + 1);
    const bool isOneDue = isFrozen() && timers_.nextDue() <= now();
    if (!isStepping_ && !isOneDue) return;
    // The others first, since what they send before they sleep must be seen.
    const bool othersAtWork = isAnotherLoopAtWork_();
    const bool isIdle = wouldSleep && HIWORD(::GetQueueStatus(QS_POSTMESSAGE)) == 0;
    // That look has marked the waiting messages as seen, and only a new one would end the sleep.
    if (wouldSleep) ::PostThreadMessageW(::GetCurrentThreadId(), WM_NULL, 0, 0);
    if (othersAtWork) return std::this_thread::yield();
    if (!isOneDue) return observer_(isIdle ? std::optional(timers_.nextDue()) : std::nullopt);
    if (!isIdle && signsSinceFiring_ <= signsOfOnePass) return;
    signsSinceFiring_ = 0;
    timers_.fireNext();
  }

  const UitTimers& timers_ = *UIT_PRELOADED(uitTimers)();
  bool (*isAnotherLoopAtWork_)() = UIT_PRELOADED(uitIsAnotherLoopAtWork);
  std::array<QMetaObject::Connection, 2> connections_;
  int signsSinceFiring_ = 0;
};

}  // namespace

AppClock* AppClock::make(const UitClock& clock) { return new ImportedClock(clock); }

}  // namespace uit::probe
