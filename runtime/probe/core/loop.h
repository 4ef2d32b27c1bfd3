// Runs the probe's one task on the app's own event loop, and watches that loop for signs of change.
#pragma once

#include <QAbstractEventDispatcher>
#include <QBasicTimer>
#include <QHash>
#include <QObject>
#include <QSet>
#include <chrono>
#include <functional>

#include "runtime/probe/core/task.h"
#include "runtime/probe/platform/alarm.h"
#include "runtime/probe/platform/ready_notifier.h"

namespace uit::probe {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

// The probe's only reading of the time. It is real, also when the app's clock is frozen.
Clock::time_point now();

class Loop : public QObject {
 public:
  static Loop& instance();

  struct [[nodiscard]] Suspension : std::suspend_always {
    void await_suspend(std::coroutine_handle<> task) const { instance().waiting_ = task; }
    void await_resume() const;
  };

  void start(std::coroutine_handle<> task);
  // Whether the object, and so each timer of it, is the probe's own.
  bool owns(const QObject& object) const { return &object == this || object.parent() == this; }

  // Calls into the app. The task goes on when the call has returned, or has entered a nested event loop.
  Suspension deliver(std::function<void()> call);
  // With no duration, one pass of the event loop.
  Suspension pause(milliseconds duration = {});
  // Ends a pause early.
  void wake() { timer_.start(0, this); }
  // Ends a pause from inside the caller's event, and returns when the task waits again.
  void resumeNow() { resume(); }
  // Until the app handles an event, or for a short while, since other threads and programs send none.
  Suspension change(Clock::time_point deadline);
  // Until the app has handled all it has queued, or for a short while if it always has more.
  Task<> settle();
  // The same. False if the app always has something queued.
  Task<bool> settles();

  // Whether the app has handled an event since the last look at it.
  void markLook() { eventsAtLook_ = events_; }
  bool changedSinceLook() const { return events_ != eventsAtLook_; }
  // An animation or a fast timer is running, so elements may be on their way somewhere.
  bool inMotion() const { return moving_; }
  // The same, but false if all that runs is known to move nothing, as a fading colour is.
  bool mayMoveElements() const;
  // What has ticked so far has been answering the probe, and is no sign of motion.
  void forgetTicks() { ticks_.clear(); }
  // Until whatever is moving has had a few frames to show it, however slow they are.
  Task<> awaitFrames();
  // While the app's clock is frozen, nothing is on its way anywhere.
  void setFrozen(bool frozen);

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;
  void timerEvent(QTimerEvent* event) override;
  void customEvent(QEvent* event) override;

 private:
  Loop();
  void resume();
  void endMotion();
  void noteTick(QObject* receiver);
  void noteMotion(const QObject* source);

  std::coroutine_handle<> waiting_;
  std::function<void()> call_;
  std::exception_ptr callError_;
  QBasicTimer timer_;
  // Qt's timers stand still with a frozen clock, so the kernel times the pauses.
  Alarm alarm_;
  ReadyNotifier ringing_;
  const QObject* dispatcher_ = QAbstractEventDispatcher::instance();
  quint64 turn_ = 0;
  quint64 events_ = 0;
  quint64 eventsAtLook_ = 0;
  bool wakeOnChange_ = false;
  bool moving_ = false;
  bool frozen_ = false;
  // Counted for each source, as one frame may show in several.
  QHash<const void*, quint64> frames_;
  quint64 mostFrames_ = 0;
  // Ends the motion. Being a timer, it cannot overtake the app's next frame on a busy machine.
  QBasicTimer quiet_;
  // When each object last had a timer event since the last input. The keys are never dereferenced.
  QHash<const void*, Clock::time_point> ticks_;
  // The objects whose timers have repeated fast during this motion. Any of them may have been deleted.
  QSet<QObject*> fastTickers_;
  // A window has made frame after frame with no animation to ask for them.
  bool hasUnexplainedFrames_ = false;
};

inline Loop& loop() { return Loop::instance(); }

// The arguments are copied, since the call may outlive the step.
template <class Function, class... Arguments>
Loop::Suspension deliver(Function function, Arguments... arguments) {
  return loop().deliver([=] { std::invoke(function, arguments...); });
}

}  // namespace uit::probe
