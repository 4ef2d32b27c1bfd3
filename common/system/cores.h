#pragma once

#include <memory>

namespace uit {

// The number of cores that this process may use.
unsigned coreCount();

// Runs work on another core than the caller's, and waits for it when destroyed. With one core the work is left undone.
// Linux often queues a plain new thread behind its parent for milliseconds, which is as long as short work takes.
class OtherCore {
 public:
  explicit OtherCore(void (*work)());
  OtherCore(const OtherCore&) = delete;
  OtherCore& operator=(const OtherCore&) = delete;
  ~OtherCore();

 private:
  struct Thread;
  std::unique_ptr<Thread> thread_;
};

}  // namespace uit
