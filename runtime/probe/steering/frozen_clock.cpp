#include "runtime/probe/steering/frozen_clock.h"

#include <uit/failure.h>

#include <QAbstractEventDispatcher>
#include <QAnimationDriver>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>

#include "runtime/probe/core/windows.h"
#include "runtime/probe/platform/app_clock.h"
#include "runtime/probe/platform/timer_hook.h"
#include "runtime/wire/variables.h"

namespace uit::probe {
namespace {

using std::chrono::nanoseconds;

// A loop with a timer of no interval never sleeps. After this many passes, each further one takes a millisecond.
constexpr int passesUntilBusy = 200;
constexpr milliseconds patienceWithWindows{2000};

class Stepper : public QObject {
 public:
  static Stepper& instance() {
    // Never destroyed: the app's clock keeps calling it.
    static auto* const only = new Stepper;
    return *only;
  }

  void takeOver() {
    startTimersOnTheAppClock();
    loop().setFrozen(true);
    clock_.watchEventLoops([this](std::optional<std::int64_t> idleUntil) { onPass(idleUntil); });
    qApp->installEventFilter(this);
    // Posted events are delivered before the loop sleeps, and must not read the time of a wait that is over.
    disconnect(onAwake_);
    onAwake_ = connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, this,
                       [this] { clock_.exchangeOwnTime(0); });
  }

  void resume() {
    clock_.resume();
    loop().setFrozen(false);
  }

  // The stand-ins take the place of functions of the C library, which a Qt or a launcher may go around.
  void expectQtToFollow() const {
    clock_.exchangeOwnTime(0);
    if (QDeadlineTimer::current(Qt::PreciseTimer).deadlineNSecs() == clock_.now() && clock_.holdsAllStill()) return;
    throw Failure(Reason::CapabilityGap, "the app's clock cannot be frozen: Qt does not read uit's stand-in for it",
                  {"another preloaded library may stand in for the clock too"});
  }

  Task<Duration> advance(Duration duration, Until until, Clock::time_point deadline) {
    expectQtToFollow();
    if (!clock_.hasSeenGuiLoop()) co_await loop().settle();
    if (!clock_.hasSeenGuiLoop()) {
      throw Failure(Reason::CapabilityGap,
                    "the app's clock cannot be advanced: its event loop is neither Qt's nor GLib's");
    }
    const std::int64_t start = clock_.now();
    advance_ = Advance{.start = start, .end = start + nanoseconds(duration).count(), .until = until};
    clock_.setStepping(true);
    while (advance_ && now() < deadline) co_await loop().pause(milliseconds(100));
    stopStepping();
    // Animations tick every 16 ms. One more tick puts them at exactly this time.
    if (until == Until::End && animations_ && animations_->isRunning()) {
      co_await deliver(&QAnimationDriver::advance, animations_.data());
    }
    co_return std::chrono::duration_cast<Duration>(nanoseconds(clock_.now() - start));
  }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    if (receiver == &loop() || (event->type() != QEvent::Timer && event->type() != QEvent::MetaCall)) return false;
    if (advance_ && clock_.now() > advance_->start) advance_->sawEvent = true;
    auto* driver = event->type() == QEvent::Timer ? qobject_cast<QAnimationDriver*>(receiver) : nullptr;
    if (driver) animations_ = driver;
    return false;
  }

 private:
  struct Advance {
    std::int64_t start = 0;
    std::int64_t end = 0;
    Until until = Until::End;
    bool sawEvent = false;
    int busyPasses = 0;
  };

  Stepper() = default;

  void stopStepping() {
    advance_.reset();
    clock_.setStepping(false);
  }

  // A window manager shows a window late, and an app may start an animation as it first paints.
  bool awaitsWindow() {
    const QList<QWindow*> showing = windows().showing();
    const bool isLate = std::ranges::any_of(showing, [](const QWindow* window) {
      return !window->isExposed() && !window->windowStates().testFlag(Qt::WindowMinimized);
    });
    if (!isLate) lateSince_.reset();
    if (isLate && !lateSince_) lateSince_ = now();
    return lateSince_ && now() - *lateSince_ < patienceWithWindows;
  }

  void onPass(std::optional<std::int64_t> idleUntil) {
    if (!advance_ || awaitsWindow()) return;
    if (idleUntil) {
      advance_->busyPasses = 0;
      stepTo(*idleUntil, *advance_);
    } else if (++advance_->busyPasses > passesUntilBusy) {
      // A few passes for each step, so that what is due has its turn.
      advance_->busyPasses -= 3;
      stepTo(clock_.now() + nanoseconds(milliseconds(1)).count(), *advance_);
    }
  }

  void stepTo(std::int64_t due, const Advance& advance) {
    if (clock_.now() >= advance.end || (advance.until == Until::FirstEvent && advance.sawEvent)) {
      stopStepping();
      return loop().wake();
    }
    clock_.moveTowards(std::min(due, advance.end));
  }

  AppClock& clock_ = *AppClock::find();
  QMetaObject::Connection onAwake_;
  std::optional<Clock::time_point> lateSince_;
  std::optional<Advance> advance_;
  QPointer<QAnimationDriver> animations_;
};

Stepper& stepper() {
  if (AppClock::find()) return Stepper::instance();
  throw Failure(Reason::CapabilityGap, "the app's clock cannot be frozen: it has not loaded uit's stand-in for it",
                {"a launcher must keep LD_PRELOAD"});
}

}  // namespace

bool isClockFrozen() { return AppClock::find() && AppClock::find()->isFrozen(); }

void adoptClock() {
  qunsetenv(wire::clockVariable);
  if (isClockFrozen()) stepper().takeOver();
}

Duration freezeClock(std::optional<Duration> date) {
  stepper().takeOver();
  AppClock& clock = *AppClock::find();
  if (!clock.isFrozen()) clock.freeze();
  stepper().expectQtToFollow();
  if (date) clock.setDate(nanoseconds(*date).count());
  return std::chrono::duration_cast<Duration>(nanoseconds(clock.date()));
}

void resumeClock() { stepper().resume(); }

Task<Duration> advanceClock(Duration duration, Until until, Clock::time_point deadline) {
  Stepper& clock = stepper();
  expectTimerHook();
  if (!isClockFrozen())
    throw Failure(Reason::CapabilityGap, "the app has not started frozen",
                  {"a launcher must keep " + std::string(wire::clockVariable)});
  return clock.advance(duration, until, deadline);
}

}  // namespace uit::probe
