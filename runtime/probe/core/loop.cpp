#include "runtime/probe/core/loop.h"

#include <uit/failure.h>

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QTimerEvent>
#include <algorithm>

#include "common/system/clock.h"
#include "runtime/probe/core/application.h"
#include "runtime/probe/platform/private_classes.h"
#include "runtime/probe/platform/running_animations.h"

namespace uit::probe {
namespace {

constexpr milliseconds pollInterval{25};
// A timer that repeats faster than this may be moving something.
constexpr milliseconds slowestFrame{60};
constexpr int quietMilliseconds = 25;
constexpr milliseconds twoFrames{34};
constexpr qsizetype sourceLimit = 256;
// An app that always has something queued never settles.
constexpr int settlePassLimit = 40;
constexpr milliseconds settleTimeLimit{50};

bool mayMove(const AnimationState& animation) {
  if (animation.kind == AnimationState::Group) return std::ranges::any_of(animation.parts, mayMove);
  // A short pause may be a QML Timer that moves something at each tick.
  if (animation.kind == AnimationState::Pause) return animation.loopLength < slowestFrame.count();
  return !animation.onlyFades;
}

// Qt compares the pointer, and never follows it.
bool hasFastTimer(QObject* owner) {
  return std::ranges::any_of(QAbstractEventDispatcher::instance()->registeredTimers(owner),
                             [](const auto& timer) { return timer.interval < slowestFrame.count(); });
}

}  // namespace

Clock::time_point now() { return uit::realTime(); }

Loop& Loop::instance() {
  return onePerApplication([] { return new Loop; });
}

Loop::Loop()
    : ringing_(alarm_.waitable(), this, [this] {
        if (alarm_.takeRing()) wake();
      }) {
  QCoreApplication::instance()->installEventFilter(this);
}

void Loop::Suspension::await_resume() const {
  if (const auto error = std::exchange(instance().callError_, nullptr)) std::rethrow_exception(error);
}

void Loop::start(std::coroutine_handle<> task) {
  waiting_ = task;
  resume();
}

void Loop::resume() {
  while (waiting_) {
    const quint64 turn = ++turn_;
    timer_.stop();
    alarm_.cancel();
    wakeOnChange_ = false;
    std::exchange(waiting_, nullptr).resume();
    if (!call_) return;

    // Should the call enter a nested loop, this timer resumes the task from there.
    timer_.start(0, this);
    ticks_.clear();
    try {
      std::exchange(call_, nullptr)();
    } catch (const Failure&) {
      if (turn == turn_) callError_ = std::current_exception();
    }
    if (turn != turn_) return;
  }
}

Loop::Suspension Loop::deliver(std::function<void()> call) {
  call_ = std::move(call);
  return {};
}

Loop::Suspension Loop::pause(milliseconds duration) {
  duration.count() > 0 ? alarm_.ringIn(duration) : wake();
  return {};
}

Loop::Suspension Loop::change(Clock::time_point deadline) {
  wakeOnChange_ = true;
  return pause(std::clamp(std::chrono::ceil<milliseconds>(deadline - now()), milliseconds(0), pollInterval));
}

Task<> Loop::settle() { co_await settles(); }

Task<bool> Loop::settles() {
  const Clock::time_point limit = now() + settleTimeLimit;
  // Two quiet passes, because the window system's events are handled after a pass's timers.
  int quiet = 0;
  for (int pass = 0; quiet < 2 && pass < settlePassLimit && (pass < 4 || now() < limit); ++pass) {
    const quint64 before = events_;
    co_await pause();
    quiet = events_ == before ? quiet + 1 : 0;
  }
  co_return quiet == 2;
}

bool Loop::mayMoveElements() const {
  if (!moving_) return false;
  const auto moves = [](RunningAnimation animation) { return mayMove(stateOf(animation)); };
  return hasUnexplainedFrames_ || std::ranges::any_of(fastTickers_, hasFastTimer) ||
         std::ranges::any_of(runningAnimations(), moves) || !areAnimationsKnown();
}

Task<> Loop::awaitFrames() {
  frames_.clear();
  mostFrames_ = 0;
  const Clock::time_point earliest = now() + twoFrames;
  while (mayMoveElements() && (mostFrames_ < 3 || now() < earliest)) co_await pause(milliseconds(4));
}

void Loop::timerEvent(QTimerEvent* event) {
  if (event->timerId() != quiet_.timerId()) return resume();
  endMotion();
}

void Loop::endMotion() {
  quiet_.stop();
  moving_ = hasUnexplainedFrames_ = false;
  fastTickers_.clear();
}

void Loop::setFrozen(bool frozen) {
  frozen_ = frozen;
  endMotion();
}

void Loop::noteMotion(const QObject* source) {
  moving_ = true;
  if (frames_.size() > sourceLimit) frames_.clear();
  mostFrames_ = std::max(mostFrames_, ++frames_[source]);
  quiet_.stop();
  // The quiet is counted from the end of the frame that is about to be made.
  QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Loop::customEvent(QEvent* /*event*/) { quiet_.start(quietMilliseconds, Qt::PreciseTimer, this); }

bool Loop::eventFilter(QObject* receiver, QEvent* event) {
  // On Windows, timers reach their objects by way of the dispatcher.
  if (owns(*receiver) || receiver == dispatcher_) return false;
  ++events_;
  if (std::exchange(wakeOnChange_, false)) timer_.start(0, this);
  const bool startsAnimation = event->type() == QEvent::MetaCall && startsAnimations(*receiver);
  if (startsAnimation) noteAnimationTimer(receiver);
  if (frozen_) return false;
  // A window's own frame timer never reaches a filter, but the request that it makes does.
  if (event->type() == QEvent::Timer || (event->type() == QEvent::UpdateRequest && receiver->isWindowType()))
    noteTick(receiver);
  if (startsAnimation) noteMotion(receiver);
  return false;
}

void Loop::noteTick(QObject* receiver) {
  // A one-off timer says nothing, and the next may well have the same address.
  if (isSingleShotCall(*receiver)) return;
  const Clock::time_point time = now();
  if (ticks_.size() > sourceLimit) ticks_.clear();
  const Clock::duration gap = time - std::exchange(ticks_[receiver], time);
  const bool repeats = gap > milliseconds(3) && gap < slowestFrame;
  const bool animates = drivesAnimations(*receiver);
  if (receiver->isWindowType()) hasUnexplainedFrames_ = repeats && runningAnimations().empty();
  if (repeats && !animates && !receiver->isWindowType()) fastTickers_.insert(receiver);
  if (fastTickers_.size() > sourceLimit) fastTickers_.removeIf([](QObject* owner) { return !hasFastTimer(owner); });
  if (repeats || animates || (moving_ && receiver->isWindowType())) noteMotion(receiver);
}

}  // namespace uit::probe
