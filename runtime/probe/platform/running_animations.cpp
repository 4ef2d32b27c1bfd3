#include "runtime/probe/platform/running_animations.h"

#include <QAnimationGroup>
#include <QPauseAnimation>
#include <QPointer>
#include <QPropertyAnimation>

#include "runtime/probe/platform/qml_animation_jobs.h"
#include "runtime/probe/platform/virtual_table.h"

namespace uit::probe {
namespace {

// The members that QAnimationTimer and QQmlAnimationTimer both start with, in Qt's order.
struct AnimationTimer {
  char object[sizeof(QObject)];
  bool isRegistered, isPaused;
  int pauseDuration;
  qint64 lastTick;
  int currentIndex;
  bool isInsideTick, isStartPending, isStopPending;
  QList<void*> running;
  QList<void*> starting;
};

struct AnimationTimers {
  QPointer<QObject> ofCpp;
  QPointer<QObject> ofQml;
  bool areKnown = true;
};

AnimationTimers& animationTimers() {
  static auto* const timers = new AnimationTimers;
  return *timers;
}

// runningAnimationCount() is the timer's third virtual function, and QObject has six after eventFilter().
int countThatQtGives(QObject* timer) {
  static const std::size_t slot = slotOf(&QObject::eventFilter) + 6 + 2;
  return reinterpret_cast<int (*)(QObject*)>(virtualFunctionsOf(timer)[slot])(timer);
}

void addAnimationsOf(QObject* object, bool isQml, std::vector<RunningAnimation>& all) {
  if (!object) return;
  const auto& timer = *reinterpret_cast<const AnimationTimer*>(object);
  if (timer.running.size() != countThatQtGives(object)) animationTimers().areKnown = false;
  if (!animationTimers().areKnown) return;
  for (void* native : timer.running + timer.starting) all.push_back({native, isQml});
}

bool onlyFades(const QAbstractAnimation& animation) {
  if (animation.inherits("QStyleAnimation")) return true;
  const auto* ofProperty = qobject_cast<const QPropertyAnimation*>(&animation);
  if (ofProperty && (ofProperty->propertyName() == "opacity" || ofProperty->propertyName() == "windowOpacity"))
    return true;
  const auto* ofValue = qobject_cast<const QVariantAnimation*>(&animation);
  return ofValue && ofValue->endValue().typeId() == QMetaType::QColor;
}

AnimationState stateOfCppAnimation(const QAbstractAnimation& animation) {
  AnimationState state{.isRunning = animation.state() == QAbstractAnimation::Running,
                       .loopsForEver = animation.loopCount() < 0};
  if (const auto* group = qobject_cast<const QAnimationGroup*>(&animation)) {
    state.kind = AnimationState::Group;
    for (int i = 0; i < group->animationCount(); ++i)
      state.parts.push_back(stateOfCppAnimation(*group->animationAt(i)));
    return state;
  }
  const int time = animation.currentLoopTime();
  state.loopLength = animation.duration();
  state.leftInLoop = animation.direction() == QAbstractAnimation::Backward ? time : state.loopLength - time;
  state.onlyFades = onlyFades(animation);
  state.kind = qobject_cast<const QPauseAnimation*>(&animation) ? AnimationState::Pause
               : state.loopLength >= 0                          ? AnimationState::Timed
                                                                : AnimationState::Open;
  return state;
}

}  // namespace

void noteAnimationTimer(QObject* timer) {
  AnimationTimers& timers = animationTimers();
  if (timer->inherits("QAnimationTimer")) {
    timers.ofCpp = timer;
  } else if (timer->inherits("QQmlAnimationTimer")) {
    timers.ofQml = timer;
    timers.areKnown = timers.areKnown && areQmlJobsKnown();
  } else if (timer->inherits("QAbstractAnimationTimer")) {
    timers.areKnown = false;
  }
}

bool areAnimationsKnown() { return animationTimers().areKnown; }

std::vector<RunningAnimation> runningAnimations() {
  std::vector<RunningAnimation> all;
  addAnimationsOf(animationTimers().ofCpp, false, all);
  addAnimationsOf(animationTimers().ofQml, true, all);
  return all;
}

AnimationState stateOf(RunningAnimation animation) {
  return animation.isQml ? stateOfQmlJob(animation.native)
                         : stateOfCppAnimation(*static_cast<QAbstractAnimation*>(animation.native));
}

bool isAtStart(RunningAnimation animation) {
  if (animation.isQml) return isQmlJobAtStart(animation.native);
  const auto* own = static_cast<const QAbstractAnimation*>(animation.native);
  return own->currentTime() == (own->direction() == QAbstractAnimation::Backward ? own->totalDuration() : 0);
}

void moveOn(RunningAnimation animation, int milliseconds) {
  if (animation.isQml) return moveQmlJobOn(animation.native, milliseconds);
  auto* own = static_cast<QAbstractAnimation*>(animation.native);
  own->setCurrentTime(own->currentTime() +
                      (own->direction() == QAbstractAnimation::Backward ? -milliseconds : milliseconds));
}

}  // namespace uit::probe
