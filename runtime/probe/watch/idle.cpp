#include "runtime/probe/watch/idle.h"

#include <map>
#include <set>

#include "runtime/probe/core/loop.h"
#include "runtime/probe/platform/computing_threads.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/watch/due_timers.h"

namespace uit::probe {
namespace {

constexpr milliseconds longestIdleWait{1000};
constexpr milliseconds pauseBetweenIdleLooks{2};
// A timer that starts itself again is not due at every look, so all that was under way this late has outlasted a wait.
constexpr milliseconds lastStretch{250};

// Work is named by what stays the same from one look to the next: a thread's id, a timer's class and interval.
using Work = std::string;
constexpr const char* queuedEvents = "queued events";

std::set<Work>& steadyWork() {
  static auto* const work = new std::set<Work>;
  return *work;
}

Work workOf(std::int64_t thread) { return "thread " + std::to_string(thread); }

std::set<Work> workUnderWay() {
  std::set<Work> work;
  for (const std::int64_t thread : otherComputingThreads()) work.insert(workOf(thread));
  // A thread of a pool that has finished a long job may be given a short one next.
  std::erase_if(steadyWork(), [&](const Work& each) { return each.starts_with("thread ") && !work.contains(each); });
  if (!isClockFrozen()) work.merge(oneShotTimersDueSoon());
  return work;
}

}  // namespace

Task<> awaitIdle() {
  const Clock::time_point deadline = now() + longestIdleWait;
  std::map<Work, Clock::time_point> lastSeen;
  // Two quiet looks, because one thread may hand its result to another, or to the queue, in the middle of a look.
  for (int quietLooks = 0; quietLooks < 2;) {
    const bool settled = co_await loop().settles();
    std::set<Work> work = workUnderWay();
    if (!settled) work.insert(queuedEvents);
    std::erase_if(work, [](const Work& each) { return steadyWork().contains(each); });
    quietLooks = work.empty() ? quietLooks + 1 : 0;
    if (work.empty()) continue;
    for (const Work& each : work) lastSeen[each] = now();
    if (now() < deadline) {
      co_await loop().pause(pauseBetweenIdleLooks);
      continue;
    }
    for (const auto& [each, time] : lastSeen) {
      if (time > deadline - lastStretch) steadyWork().insert(each);
    }
    break;
  }
  co_await loop().settle();
}

}  // namespace uit::probe
