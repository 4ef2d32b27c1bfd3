// Where one thread is, and where it is to stop. TestableThread and the probe share it; it is not for tests to use.
#pragma once

#include <uit/breakpoint_values.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>

namespace uit::detail {

// As in `"row saved" with row = 3, table = orders`.
inline std::string spellingOf(const BreakpointValues& place) {
  std::string text = '"' + place.breakpoint + '"';
  for (const NamedValue& value : place.all)
    text += (&value == place.all.data() ? " with " : ", ") + value.name + " = " + value.text;
  return text;
}

// Where a thread is to be held.
struct Stop {
  // Throws what the condition throws.
  bool admits(const BreakpointValues& here) const {
    return breakpoint == here.breakpoint && (!condition || condition(here));
  }

  std::string breakpoint;
  // Empty for any arrival.
  std::function<bool(const BreakpointValues&)> condition;
  // The breakpoint and the condition, for messages.
  std::string spelling;
};

// A test's calls have the same effect whether they come before or after the thread reaches a hold.
class ThreadGate {
 public:
  explicit ThreadGate(std::function<void()> onRest = {}) : onRest_(std::move(onRest)) {}

  // The thread's side.

  void begin() {
    const std::lock_guard lock(mutex_);
    if (running_++ == 0) last_.reset();
    everBegun_ = true;
    finished_ = false;
  }

  void arrive(BreakpointValues here) {
    std::unique_lock lock(mutex_);
    // Another thread of the same name is there.
    if (held_) return;
    const auto hold = std::find_if(holds_.begin(), holds_.end(), [&](const Stop& stop) { return stopsAt(stop, here); });
    held_ = goal_ ? stopsAt(*goal_, here) : hold != holds_.end();
    if (hold != holds_.end()) holds_.erase(hold);
    last_ = std::move(here);
    if (!held_) return;
    goal_.reset();
    confirmed_ = false;
    tellOfRest();
    changed_.wait(lock, [this, turn = releases_] { return releases_ != turn; });
  }

  void finish() {
    const std::lock_guard lock(mutex_);
    finished_ = --running_ == 0;
    tellOfRest();
  }

  // The test's side.

  // Stops the thread once. After a thread has finished, this is for the next of its name.
  void holdAt(Stop stop) {
    const std::lock_guard lock(mutex_);
    finished_ = false;
    holds_.push_back(std::move(stop));
  }

  // Passes any holds on the way. From a stop that the test has seen it at, the thread goes on to the next such.
  void runTo(Stop stop) {
    const std::lock_guard lock(mutex_);
    if (!confirmed_ && isHeldAt(stop)) return;
    goal_ = std::move(stop);
    letGo();
  }

  // Ends the hold that it is at, or else the next. False if nothing is known of the thread.
  bool release() {
    const std::lock_guard lock(mutex_);
    const bool known = everBegun_ || !holds_.empty();
    if (!held_ && !holds_.empty()) holds_.erase(holds_.begin());
    goal_.reset();
    letGo();
    return known;
  }

  // Ends this hold, and drops all others.
  void open() {
    const std::lock_guard lock(mutex_);
    holds_.clear();
    goal_.reset();
    letGo();
  }

  bool confirmAt(const Stop& stop) {
    const std::lock_guard lock(mutex_);
    const bool isThere = isHeldAt(stop);
    confirmed_ = confirmed_ || isThere;
    return isThere;
  }

  // After runTo(): whether the thread has come there. The condition is not asked again.
  bool confirmArrival() {
    const std::lock_guard lock(mutex_);
    confirmed_ = confirmed_ || held_;
    return held_;
  }

  bool wouldStopAt(const BreakpointValues& here) {
    const std::lock_guard lock(mutex_);
    return (goal_ && stopsAt(*goal_, here)) ||
           std::any_of(holds_.begin(), holds_.end(), [&](const Stop& stop) { return stopsAt(stop, here); });
  }

  // Throws, once, what a condition has thrown.
  void expectNoMistake() {
    const std::lock_guard lock(mutex_);
    if (mistake_) std::rethrow_exception(std::exchange(mistake_, nullptr));
  }

  bool hasFinished() const {
    const std::lock_guard lock(mutex_);
    return finished_;
  }

  bool isAtRest() const {
    const std::lock_guard lock(mutex_);
    return held_ || finished_;
  }

  void awaitRest(std::chrono::milliseconds limit) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, limit, [this] { return held_ || finished_; });
  }

  // Completes "the thread …".
  std::string whereabouts() const {
    const std::lock_guard lock(mutex_);
    if (held_ && last_) return "is at " + spellingOf(*last_);
    if (!finished_ && running_ == 0) return everBegun_ ? "had finished before the hold was made" : "has not been seen";
    return (finished_ ? "has finished" : "is running") +
           (last_ ? ", after " + spellingOf(*last_) : ", and has passed no breakpoint");
  }

 private:
  // A condition that throws stops the thread, so that the test learns of it at once.
  bool stopsAt(const Stop& stop, const BreakpointValues& here) {
    try {
      return stop.admits(here);
    } catch (...) {
      mistake_ = std::current_exception();
      return true;
    }
  }

  bool isHeldAt(const Stop& stop) { return held_ && last_ && stopsAt(stop, *last_); }

  void letGo() {
    held_ = false;
    ++releases_;
    changed_.notify_all();
  }

  void tellOfRest() {
    changed_.notify_all();
    if (onRest_) onRest_();
  }

  std::function<void()> onRest_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Stop> holds_;
  std::optional<Stop> goal_;
  std::optional<BreakpointValues> last_;
  std::exception_ptr mistake_;
  int running_ = 0;
  unsigned releases_ = 0;
  bool held_ = false;
  bool confirmed_ = false;
  bool everBegun_ = false;
  bool finished_ = false;
};

}  // namespace uit::detail
