#include "runtime/probe/platform/app_clock.h"

#include <atomic>
#include <thread>

#include "runtime/probe/platform/linux/sleepers.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {
namespace {

constexpr std::int64_t pauseForOtherThreads = 50'000;

class PreloadedClock final : public AppClock {
 public:
  PreloadedClock(const UitClock& clock, const UitPolls& polls) : AppClock(clock), polls_(polls) {}

  void freeze() override { clock_.freeze(); }
  void resume() override {
    clock_.resume();
    sleepers_.wakeThoseDueBy(INT64_MAX);
  }

  // Both go by the clock that Qt reads.
  bool holdsAllStill() const override { return true; }

  void watchEventLoops(PassObserver observer) override {
    observer_ = std::move(observer);
    guiThread_ = std::this_thread::get_id();
    polls_.setHook([](pollfd* descriptors, nfds_t count, std::int64_t timeout, bool isEventLoop) {
      return static_cast<PreloadedClock*>(find())->poll(descriptors, count, timeout, isEventLoop);
    });
  }
  void moveTowards(std::int64_t time) override { sleepers_.moveClockTowards(time); }

 private:
  int poll(pollfd* descriptors, nfds_t count, std::int64_t timeout, bool isEventLoop) {
    if (std::this_thread::get_id() != guiThread_.load()) return sleepers_.sleep(descriptors, count, timeout);
    hasSeenGuiLoop_ = hasSeenGuiLoop_ || isEventLoop;
    // Any other caller, such as libxcb, waits for an answer and cannot be sent back without one.
    if (!isStepping_ || !isEventLoop) return polls_.real(descriptors, count, timeout);
    // The others first, since what they send before they sleep must be seen.
    const bool othersAtWork = sleepers_.anyAtWork();
    const bool wouldSleep = timeout != 0;
    const int ready = polls_.real(descriptors, count, othersAtWork && wouldSleep ? pauseForOtherThreads : 0);
    if (!othersAtWork) observer_(wouldSleep && ready == 0 ? std::optional(dueAfter(now(), timeout)) : std::nullopt);
    return ready;
  }

  const UitPolls& polls_;
  Sleepers sleepers_{clock_, polls_.real};
  std::atomic<std::thread::id> guiThread_;
};

}  // namespace

AppClock* AppClock::make(const UitClock& clock) { return new PreloadedClock(clock, *UIT_PRELOADED(uitPolls)()); }

}  // namespace uit::probe
