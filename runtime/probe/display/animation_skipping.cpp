#include "runtime/probe/display/animation_skipping.h"

#include <uit/failure.h>

#include <QCoreApplication>
#include <algorithm>
#include <optional>

#include "runtime/probe/core/loop.h"
#include "runtime/probe/platform/app_clock.h"
#include "runtime/probe/platform/private_classes.h"
#include "runtime/probe/platform/running_animations.h"

namespace uit::probe {
namespace {

using RunningAnimations = std::vector<RunningAnimation>;

// Enough for any smoothed value or spring to come to rest.
constexpr int timeToSettle = 60'000;
// Each loop and each part of a sequence takes one stride, so that it sends its signals.
constexpr int mostStridesAtOnce = 1000;
// Animations that keep starting each other as they finish are endless in effect.
constexpr int longestChain = 16;

// How far it can go before one of its parts ends. 0 while a part must take its time, and nothing if none runs.
std::optional<int> strideOf(const AnimationState& state) {
  if (!state.isRunning) return std::nullopt;
  if (state.loopsForEver || state.kind == AnimationState::Pause || state.kind == AnimationState::Open) return 0;
  if (state.kind == AnimationState::Settling) return timeToSettle;
  if (state.kind == AnimationState::Timed) return std::max(state.leftInLoop, 1);
  std::optional<int> least;
  for (const AnimationState& part : state.parts) {
    if (const std::optional<int> stride = strideOf(part)) least = std::min(*stride, least.value_or(*stride));
  }
  return least;
}

bool isAmong(RunningAnimation animation, const RunningAnimations& all) {
  return std::ranges::find(all, animation) != all.end();
}

class AnimationSkipper : public QObject {
 public:
  static inline bool isOn = false;

  AnimationSkipper() : QObject(qApp) { qApp->installEventFilter(this); }

 protected:
  // A frame may have ended a pause, and so started what follows it.
  bool eventFilter(QObject* receiver, QEvent* event) override {
    const bool isStart = event->type() == QEvent::MetaCall && startsAnimations(*receiver);
    const bool isFrame = event->type() == QEvent::Timer && (timesPauses(*receiver) || drivesAnimations(*receiver));
    const bool isFrozen = (isStart || isFrame) && AppClock::find() && AppClock::find()->isFrozen();
    if ((!isStart && !isFrame) || isFrozen || std::exchange(isPassPosted_, true)) return false;
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    return false;
  }

  void customEvent(QEvent* /*event*/) override {
    isPassPosted_ = false;
    const RunningAnimations running = runningAnimations();
    handOnEndlessness(running);
    bool hasStartedOthers = false;
    for (const RunningAnimation animation : running) {
      if (!isAmong(animation, endless_)) hasStartedOthers = skip(animation) || hasStartedOthers;
    }
    chainLength_ = hasStartedOthers ? chainLength_ + 1 : 0;
    const RunningAnimations after = runningAnimations();
    if (chainLength_ > longestChain) endless_ = after;
    seen_ = after;
  }

 private:
  // What has started in the frame in which an endless chain's animation has ended is that chain's next.
  void handOnEndlessness(const RunningAnimations& running) {
    if (std::erase_if(endless_, [&](RunningAnimation each) { return !isAmong(each, running); }) == 0) return;
    std::ranges::copy_if(running, std::back_inserter(endless_),
                         [&](RunningAnimation each) { return !isAmong(each, seen_); });
  }

  // Says whether its end has started an animation, which may be itself.
  static bool skip(RunningAnimation animation) {
    for (int strides = 0; strides < mostStridesAtOnce && isAmong(animation, runningAnimations()); ++strides) {
      const int stride = strideOf(stateOf(animation)).value_or(0);
      if (stride == 0) break;
      const RunningAnimations before = runningAnimations();
      loop().forgetTicks();
      moveOn(animation, stride);
      const RunningAnimations after = runningAnimations();
      const auto isNew = [&](RunningAnimation each) {
        return !isAmong(each, before) || (each == animation && isAtStart(each));
      };
      if (std::ranges::any_of(after, isNew) && (!isAmong(animation, after) || isAtStart(animation))) return true;
      if (stride == timeToSettle) break;
    }
    return false;
  }

  RunningAnimations endless_;
  RunningAnimations seen_;
  int chainLength_ = 0;
  bool isPassPosted_ = false;
};

}  // namespace

void skipAnimations() {
  AnimationSkipper::isOn = true;
  new AnimationSkipper;
}

void expectAnimationsSkippable() {
  if (!AnimationSkipper::isOn || areAnimationsKnown()) return;
  throw Failure(Reason::CapabilityGap, std::string("uit cannot skip the animations of Qt ") + qVersion(),
                {R"(set animations = "real" under [app] in uit.toml)"});
}

}  // namespace uit::probe
