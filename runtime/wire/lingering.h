#pragma once

#include <chrono>

namespace uit::wire {

// The kernel's own time, which also runs while the app's clock is frozen.
std::chrono::steady_clock::time_point realTime();

// Waking a core that has gone to sleep takes longer than a small step does, above all in a virtual machine. So each
// end of the socket stays awake for a moment before it waits, for as long as that pays.
class Lingering {
 public:
  // Returns when the socket has something to read, or after half a millisecond at most.
  void on(int socket);

 private:
  // A miss means slow steps, or that the other end needs this core. Each one doubles the number of waits to sit out.
  int penalty_ = 0;
  int waitsToSitOut_ = 0;
};

}  // namespace uit::wire
