// A thread that a plain C++ test steps from one UIT_BREAKPOINT to another. It needs no Qt and no library.
#pragma once

#include <uit/thread_gate.h>

#include <exception>
#include <thread>

namespace uit {

class TestableThread {
 public:
  // The body starts at the first goTo(), go() or release(). Each wait for it may take as long as `limit`.
  explicit TestableThread(std::function<void()> body, std::chrono::milliseconds limit = std::chrono::seconds(10))
      : body_(std::move(body)), limit_(limit) {}
  TestableThread(const TestableThread&) = delete;
  TestableThread& operator=(const TestableThread&) = delete;

  // Lets the thread run to its end. It may need a lock that a held thread has, so this test's others go on too.
  ~TestableThread() {
    gate_.open();
    gate_.awaitRest(thread_.joinable() ? std::chrono::milliseconds(100) : std::chrono::milliseconds(0));
    {
      Registry& all = registry();
      const std::lock_guard lock(all.mutex);
      all.threads.erase(std::remove(all.threads.begin(), all.threads.end(), this), all.threads.end());
      for (TestableThread* other : all.threads) {
        if (thread_.joinable() && !gate_.hasFinished() && other->owner_ == owner_) other->gate_.open();
      }
    }
    if (thread_.joinable()) thread_.join();
  }

  // Returns when the thread next comes to this breakpoint with these values, and leaves it held there.
  void goTo(std::string breakpoint, std::vector<NamedValue> values = {}) {
    const BreakpointValues wanted{std::move(breakpoint), std::move(values)};
    const auto hasThem = [wanted](const BreakpointValues& here) {
      // Each is looked up, so that a wrong name is never hidden by a value that differs.
      return std::count_if(wanted.all.begin(), wanted.all.end(),
                           [&](const NamedValue& value) { return here.text(value.name) != value.text; }) == 0;
    };
    runTo({wanted.breakpoint, hasThem, detail::spellingOf(wanted)});
  }

  // The same for the next arrival at which the predicate is true. It is called in the thread that arrives.
  template <class Predicate, class = std::enable_if_t<std::is_invocable_r_v<bool, Predicate&, const BreakpointValues&>>>
  void goTo(const std::string& breakpoint, Predicate predicate) {
    runTo({breakpoint, std::move(predicate), '"' + breakpoint + "\" with values that the predicate accepts"});
  }

  // Returns when the thread has finished. Like goTo(), it throws what the body threw.
  void go() {
    gate_.open();
    runUntilRest();
    if (!gate_.hasFinished()) throw ThreadError("the thread did not finish: it " + gate_.whereabouts());
  }

  // Lets the thread go on, and returns at once: for one that will block on a lock.
  void release() {
    gate_.open();
    start();
  }

  bool hasFinished() const { return gate_.hasFinished(); }

 private:
  struct Registry {
    std::mutex mutex;
    std::vector<TestableThread*> threads;
  };

  static Registry& registry() {
    static Registry all;
    return all;
  }

  void start() {
    if (thread_.joinable()) return;
    const std::lock_guard lock(registry().mutex);
    registry().threads.push_back(this);
    gate_.begin();
    thread_ = std::thread([this] {
      detail::breakpointListener = {[](void* gate, const std::string& name, const std::vector<NamedValue>& values) {
                                      static_cast<detail::ThreadGate*>(gate)->arrive({name, values});
                                    },
                                    &gate_};
      try {
        body_();
      } catch (...) {
        thrown_ = std::current_exception();
      }
      gate_.finish();
    });
  }

  void runTo(const detail::Stop& stop) {
    gate_.runTo(stop);
    runUntilRest();
    const bool hasArrived = gate_.confirmArrival();
    gate_.expectNoMistake();
    if (!hasArrived) throw ThreadError("the thread did not get to " + stop.spelling + ": it " + gate_.whereabouts());
  }

  void runUntilRest() {
    start();
    gate_.awaitRest(limit_);
    if (gate_.hasFinished() && thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  }

  std::function<void()> body_;
  std::chrono::milliseconds limit_;
  std::thread::id owner_ = std::this_thread::get_id();
  detail::ThreadGate gate_;
  std::exception_ptr thrown_;
  std::thread thread_;
};

}  // namespace uit
