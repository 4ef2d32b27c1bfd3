// The app's clock, as the preloaded library lets the probe steer it. Times are the app's, in nanoseconds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "runtime/probe/platform/preload/clock_hooks.h"

namespace uit::probe {

class AppClock {
 public:
  // Null if a launcher has dropped the preloaded library.
  static AppClock* find();

  bool isFrozen() const { return clock_.isFrozen(); }
  std::int64_t now() const { return clock_.now(); }
  std::int64_t date() const { return clock_.date(); }
  void setDate(std::int64_t sinceEpoch) { clock_.setDate(sinceEpoch); }
  virtual void freeze() = 0;
  virtual void resume() = 0;
  // Whether Qt's timers and C++'s date stand still when this clock does.
  virtual bool holdsAllStill() const = 0;

  // Is told of a pass of the GUI thread's event loop in which no other thread was at work. If the loop has nothing to
  // do, the argument is when its next timer is due.
  using PassObserver = std::function<void(std::optional<std::int64_t> idleUntil)>;
  // From now on the event loops of all threads sleep by this clock. The GUI thread calls this.
  virtual void watchEventLoops(PassObserver observer) = 0;
  // The observer is called only while this is on, and the GUI thread then never sleeps.
  void setStepping(bool on) { isStepping_ = on; }
  // Whether the observer can be called at all with the app's event loop.
  bool hasSeenGuiLoop() const { return hasSeenGuiLoop_; }
  // No further than the next timer of another thread.
  virtual void moveTowards(std::int64_t time) = 0;

  // A thread whose timed wait has ended reads a time of its own; 0 is none. Gives the one that it had.
  std::int64_t exchangeOwnTime(std::int64_t time) { return clock_.exchangeOwnTime(time); }

 protected:
  explicit AppClock(const UitClock& clock) : clock_(clock) {}
  ~AppClock() = default;

  const UitClock& clock_;
  PassObserver observer_;
  bool isStepping_ = false;
  bool hasSeenGuiLoop_ = false;

 private:
  // Each system has its own.
  static AppClock* make(const UitClock& clock);
};

}  // namespace uit::probe
