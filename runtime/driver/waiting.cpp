#include "runtime/driver/waiting.h"

#include <atomic>
#include <vector>

namespace uit {
namespace {

// Made as the library loads, because the handler of an end request cannot make it.
const Latch interruptionLatch;
std::atomic<bool> interruptionSeen = false;

}  // namespace

bool awaitUnlessInterrupted(std::vector<Waitable> waitables, Deadline deadline) {
  waitables.push_back(interruptionLatch.waitable());
  const bool ready = awaitAny(waitables, deadline);
  if (interruptionSeen) throw interruption();
  return ready;
}

void interruptDrivers() {
  interruptionSeen = true;
  interruptionLatch.set();
}

bool driversAreInterrupted() { return interruptionSeen; }

Failure interruption() { return {Reason::AppError, "the run was interrupted"}; }

std::string spellRoughly(Duration duration) {
  return spell(Duration(std::chrono::ceil<std::chrono::duration<Int, std::deci>>(duration)));
}

}  // namespace uit
