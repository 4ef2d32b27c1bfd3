#include "runtime/probe/steering/frozen_clock.h"

#include <uit/failure.h>

#include <QAnimationDriver>
#include <QCoreApplication>
#include <QPointer>
#include <thread>

#include "runtime/probe/platform/sleepers.h"
#include "runtime/probe/platform/this_app.h"
#include "runtime/probe/platform/timer_hook.h"
#include "runtime/wire/variables.h"

namespace uit::probe {
namespace {

using std::chrono::nanoseconds;

// A loop with a timer of no interval never sleeps. After this many passes, each further one takes a millisecond.
constexpr int passesUntilBusy = 200;
constexpr nanoseconds pauseForOtherThreads{50'000};

// Null if a launcher has dropped LD_PRELOAD.
const UitClock* standIn() {
  static const auto function = reinterpret_cast<decltype(&uitClock)>(findPreloaded("uitClock"));
  return function ? function() : nullptr;
}

class Stepper : public QObject {
 public:
  static Stepper& instance() {
    // Never destroyed: other threads may be asleep in it as the app exits.
    static auto* const only = new Stepper;
    return *only;
  }

  void takeOver() {
    makeTimersPreciseWhile(isClockFrozen);
    loop().setFrozen(true);
    clock_.setPollHook([](pollfd* descriptors, nfds_t count, std::int64_t timeout) {
      return instance().poll(descriptors, count, timeout);
    });
  }

  void resume() {
    clock_.resume();
    loop().setFrozen(false);
    sleepers_.wakeThoseDueBy(INT64_MAX);
  }

  Task<Duration> advance(Duration duration, Until until, Clock::time_point deadline) {
    const std::int64_t start = clock_.now();
    advance_ = Advance{.start = start, .end = start + nanoseconds(duration).count(), .until = until};
    while (advance_ && now() < deadline) co_await loop().pause(milliseconds(100));
    advance_.reset();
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

  Stepper() { qApp->installEventFilter(this); }

  int poll(pollfd* descriptors, nfds_t count, std::int64_t timeout) {
    if (std::this_thread::get_id() != guiThread_) return sleepers_.sleep(descriptors, count, timeout);
    if (!advance_) return clock_.realPoll(descriptors, count, timeout);
    // The others first, since what they send before they sleep must be seen.
    const bool othersAtWork = sleepers_.anyAtWork();
    const bool isIdle = timeout != 0;
    const int ready = clock_.realPoll(descriptors, count, othersAtWork && isIdle ? pauseForOtherThreads.count() : 0);
    if (othersAtWork) return ready;
    if (isIdle && ready == 0) {
      advance_->busyPasses = 0;
      stepTo(dueAfter(clock_.now(), timeout), *advance_);
    } else if (++advance_->busyPasses > passesUntilBusy) {
      // A few passes for each step, so that what is due has its turn.
      advance_->busyPasses -= 3;
      stepTo(clock_.now() + nanoseconds(milliseconds(1)).count(), *advance_);
    }
    return ready;
  }

  void stepTo(std::int64_t due, const Advance& advance) {
    if (clock_.now() >= advance.end || (advance.until == Until::FirstEvent && advance.sawEvent)) {
      advance_.reset();
      return loop().wake();
    }
    sleepers_.moveClockTowards(std::min(due, advance.end));
  }

  const UitClock& clock_ = *standIn();
  const std::thread::id guiThread_ = std::this_thread::get_id();
  Sleepers sleepers_{clock_};
  std::optional<Advance> advance_;
  QPointer<QAnimationDriver> animations_;
};

Stepper& stepper() {
  if (standIn()) return Stepper::instance();
  throw Failure(Reason::CapabilityGap, "the app's clock cannot be frozen: it has not loaded uit's stand-in for it",
                {"a launcher must keep LD_PRELOAD"});
}

}  // namespace

bool isClockFrozen() { return standIn() && standIn()->isFrozen(); }

void adoptClock() {
  qunsetenv(wire::clockVariable);
  if (isClockFrozen()) stepper().takeOver();
}

Duration freezeClock(std::optional<Duration> date) {
  stepper().takeOver();
  if (!isClockFrozen()) standIn()->freeze();
  if (date) standIn()->setDate(nanoseconds(*date).count());
  return std::chrono::duration_cast<Duration>(nanoseconds(standIn()->date()));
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
