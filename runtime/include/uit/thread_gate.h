// Where one thread is, and where it is to stop. TestableThread and the probe share it; it is not for tests to use.
#pragma once

#ifndef UIT_ENABLE_BREAKPOINTS
#error "Define UIT_ENABLE_BREAKPOINTS for the test and for the code that it steers."
#endif

#include <uit/breakpoint.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>

namespace uit::detail {

// A breakpoint with the values that a thread had there, or with those that it must have.
struct Stop {
  bool admits(const Stop& here) const {
    return name == here.name && std::all_of(values.begin(), values.end(), [&](const NamedValue& wanted) {
             return std::any_of(here.values.begin(), here.values.end(), [&](const NamedValue& value) {
               return value.name == wanted.name && value.text == wanted.text;
             });
           });
  }

  std::string spelling() const {
    std::string text = '"' + name + '"';
    for (const NamedValue& value : values)
      text += (&value == values.data() ? " with " : ", ") + value.name + " = " + value.text;
    return text;
  }

  std::string name;
  std::vector<NamedValue> values;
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

  void arrive(Stop here) {
    std::unique_lock lock(mutex_);
    // Another thread of the same name is there.
    if (held_) return;
    const auto hold = std::find_if(holds_.begin(), holds_.end(), [&](const Stop& stop) { return stop.admits(here); });
    held_ = goal_ ? goal_->admits(here) : hold != holds_.end();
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
    if (isHeldAt(stop) && !confirmed_) return;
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

  void open() {
    const std::lock_guard lock(mutex_);
    holds_.clear();
    goal_.reset();
    letGo();
  }

  bool confirmAt(const Stop& stop) {
    const std::lock_guard lock(mutex_);
    confirmed_ = confirmed_ || isHeldAt(stop);
    return isHeldAt(stop);
  }

  bool wouldStopAt(const Stop& here) const {
    const std::lock_guard lock(mutex_);
    return (goal_ && goal_->admits(here)) ||
           std::any_of(holds_.begin(), holds_.end(), [&](const Stop& stop) { return stop.admits(here); });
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
    if (held_ && last_) return "is at " + last_->spelling();
    if (!finished_ && running_ == 0) return everBegun_ ? "had finished before the hold was made" : "has not been seen";
    return (finished_ ? "has finished" : "is running") +
           (last_ ? ", after " + last_->spelling() : ", and has passed no breakpoint");
  }

 private:
  bool isHeldAt(const Stop& stop) const { return held_ && last_ && stop.admits(*last_); }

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
  std::optional<Stop> last_;
  int running_ = 0;
  unsigned releases_ = 0;
  bool held_ = false;
  bool confirmed_ = false;
  bool everBegun_ = false;
  bool finished_ = false;
};

}  // namespace uit::detail
