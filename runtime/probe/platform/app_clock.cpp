#include "runtime/probe/platform/app_clock.h"

#include <atomic>
#include <thread>

#include "runtime/probe/platform/sleepers.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {
namespace {

constexpr std::int64_t pauseForOtherThreads = 50'000;

class PreloadedClock final : public AppClock {
 public:
  explicit PreloadedClock(const UitClock& clock) : clock_(clock) {}

  bool isFrozen() const override { return clock_.isFrozen(); }
  std::int64_t now() const override { return clock_.now(); }
  std::int64_t date() const override { return clock_.date(); }
  void freeze() override { clock_.freeze(); }
  void setDate(std::int64_t sinceEpoch) override { clock_.setDate(sinceEpoch); }
  void resume() override {
    clock_.resume();
    sleepers_.wakeThoseDueBy(INT64_MAX);
  }

  void watchEventLoops(PassObserver observer) override {
    observer_ = std::move(observer);
    guiThread_ = std::this_thread::get_id();
    clock_.setPollHook([](pollfd* descriptors, nfds_t count, std::int64_t timeout, bool isEventLoop) {
      return static_cast<PreloadedClock*>(find())->poll(descriptors, count, timeout, isEventLoop);
    });
  }
  void setStepping(bool on) override { isStepping_ = on; }
  bool hasSeenGuiLoop() const override { return hasSeenGuiLoop_; }
  void moveTowards(std::int64_t time) override { sleepers_.moveClockTowards(time); }
  std::int64_t exchangeOwnTime(std::int64_t time) override { return clock_.exchangeOwnTime(time); }

 private:
  int poll(pollfd* descriptors, nfds_t count, std::int64_t timeout, bool isEventLoop) {
    if (std::this_thread::get_id() != guiThread_.load()) return sleepers_.sleep(descriptors, count, timeout);
    hasSeenGuiLoop_ = hasSeenGuiLoop_ || isEventLoop;
    // Any other caller, such as libxcb, waits for an answer and cannot be sent back without one.
    if (!isStepping_ || !isEventLoop) return clock_.realPoll(descriptors, count, timeout);
    // The others first, since what they send before they sleep must be seen.
    const bool othersAtWork = sleepers_.anyAtWork();
    const bool wouldSleep = timeout != 0;
    const int ready = clock_.realPoll(descriptors, count, othersAtWork && wouldSleep ? pauseForOtherThreads : 0);
    if (!othersAtWork) observer_(wouldSleep && ready == 0 ? std::optional(dueAfter(now(), timeout)) : std::nullopt);
    return ready;
  }

  const UitClock& clock_;
  Sleepers sleepers_{clock_};
  std::atomic<std::thread::id> guiThread_;
  PassObserver observer_;
  bool isStepping_ = false;
  bool hasSeenGuiLoop_ = false;
};

}  // namespace

AppClock* AppClock::find() {
  static const auto controls = reinterpret_cast<decltype(&uitClock)>(findPreloaded("uitClock"));
  // Never destroyed: other threads may be asleep in it as the app exits.
  static auto* const only = controls ? new PreloadedClock(*controls()) : nullptr;
  return only;
}

}  // namespace uit::probe
