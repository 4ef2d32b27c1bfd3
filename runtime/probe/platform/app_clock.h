// The app's clock, as the preloaded library lets the probe steer it. Times are the app's, in nanoseconds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace uit::probe {

class AppClock {
 public:
  // Null if a launcher has dropped LD_PRELOAD.
  static AppClock* find();

  virtual bool isFrozen() const = 0;
  virtual std::int64_t now() const = 0;
  virtual std::int64_t date() const = 0;
  virtual void freeze() = 0;
  virtual void setDate(std::int64_t sinceEpoch) = 0;
  virtual void resume() = 0;

  // Is told of a pass of the GUI thread's event loop in which no other thread was at work. If the loop has nothing to
  // do, the argument is when its next timer is due.
  using PassObserver = std::function<void(std::optional<std::int64_t> idleUntil)>;
  // From now on the event loops of all threads sleep by this clock. The GUI thread calls this.
  virtual void watchEventLoops(PassObserver observer) = 0;
  // The observer is called only while this is on, and the GUI thread then never sleeps.
  virtual void setStepping(bool on) = 0;
  // Whether the observer can be called at all with the app's event loop.
  virtual bool hasSeenGuiLoop() const = 0;
  // No further than the next timer of another thread.
  virtual void moveTowards(std::int64_t time) = 0;

  // A thread whose timed wait has ended reads a time of its own; 0 is none. Gives the one that it had.
  virtual std::int64_t exchangeOwnTime(std::int64_t time) = 0;

 protected:
  ~AppClock() = default;
};

}  // namespace uit::probe
