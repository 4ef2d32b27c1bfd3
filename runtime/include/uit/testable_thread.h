// A thread that a plain C++ test steps from one UIT_BREAKPOINT to another. It needs no Qt and no library.
#pragma once

#include <uit/thread_gate.h>

#include <exception>
#include <stdexcept>
#include <thread>

namespace uit {

// The thread did not get to where it was sent. The message says where it is.
struct ThreadError : std::runtime_error {
  using runtime_error::runtime_error;
};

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
    const detail::Stop stop{std::move(breakpoint), std::move(values)};
    gate_.runTo(stop);
    runUntilRest();
    if (!gate_.confirmAt(stop))
      throw ThreadError("the thread did not get to " + stop.spelling() + ": it " + gate_.whereabouts());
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
