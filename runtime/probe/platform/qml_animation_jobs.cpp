#include "runtime/probe/platform/qml_animation_jobs.h"

#include <QDebug>
#include <QRegularExpression>
#include <cstddef>
#include <typeinfo>
#include <utility>

#include "runtime/probe/platform/this_app.h"

namespace uit::probe {
namespace {

struct JobLink {
  JobLink* next;
  JobLink* previous;
};

// The members of QAbstractAnimationJob, in Qt's order.
struct Job {
  const std::type_info* const* virtualFunctions;
  JobLink siblings;
  void* selfDeletable;
  int loopCount;
  Job* group;
  int isBackward;
  int state;
  int totalTime;
  int loopTime;
  int loopsAndUncontrolledTimes[3];
  void* listenersAndTimer[4];
  bool hasRegisteredTimer : 1;
  bool isPause : 1;
  bool isGroup : 1;
};
constexpr int jobIsRunning = 2;

struct GroupJob {
  Job job;
  JobLink parts;
};

void setTimeOf(Job* job, int time) {
  static const auto set = functionOfQt<void(Job*, int)>("Qml", "_ZN21QAbstractAnimationJob14setCurrentTimeEi");
  if (set) set(job, time);
}

// Negative if it has none.
int totalDurationOf(const Job* job) {
  static const auto get = functionOfQt<int(const Job*)>("Qml", "_ZNK21QAbstractAnimationJob13totalDurationEv");
  return get ? get(job) : -1;
}

std::vector<Job*> partsOf(Job* group) {
  std::vector<Job*> parts;
  JobLink* const end = &reinterpret_cast<GroupJob*>(group)->parts;
  for (JobLink* link = end->next; link != end; link = link->next) {
    parts.push_back(reinterpret_cast<Job*>(reinterpret_cast<char*>(link) - offsetof(Job, siblings)));
  }
  return parts;
}

bool isOfClass(const Job* job, std::string_view name) {
  const std::type_info* type = job->virtualFunctions[-1];
  return type && std::string_view(type->name()).ends_with(name);
}

// A job tells its properties only to a debug stream. One that names none may move anything.
bool changesOnlyColours(const Job* job) {
  static const auto print = functionOfQt<QDebug(QDebug, const Job*)>("Qml", "_Zls6QDebugPK21QAbstractAnimationJob");
  if (isOfClass(job, "QQuickOpacityAnimatorJob")) return true;
  if (!print || !isOfClass(job, "QQuickBulkValueAnimator")) return false;
  QString text;
  print(QDebug(&text), job);
  static const auto* const other = new QRegularExpression(R"re(property: "(?!([\w.]*[cC]olor|opacity)"))re");
  return text.contains("property: \"") && !text.contains(*other);
}

bool trialJobsReadRight() {
  const auto makeGroup = functionOfQt<void(Job*)>("Qml", "_ZN26QParallelAnimationGroupJobC1Ev");
  const auto endGroup = functionOfQt<void(Job*)>("Qml", "_ZN26QParallelAnimationGroupJobD1Ev");
  const auto makePause = functionOfQt<void(Job*, int)>("Qml", "_ZN18QPauseAnimationJobC1Ei");
  const auto endPause = functionOfQt<void(Job*)>("Qml", "_ZN18QPauseAnimationJobD1Ev");
  const auto setLoops = functionOfQt<void(Job*, int)>("Qml", "_ZN21QAbstractAnimationJob12setLoopCountEi");
  const auto append =
      functionOfQt<void(Job*, Job*)>("Qml", "_ZN18QAnimationGroupJob15appendAnimationEP21QAbstractAnimationJob");
  if (!makeGroup || !endGroup || !makePause || !endPause || !setLoops || !append) return false;

  // Far more room than Qt's classes need.
  GroupJob groupRoom[8]{};
  Job pause[8]{};
  Job* const group = &groupRoom->job;
  makeGroup(group);
  makePause(pause, 100);
  setLoops(pause, 3);
  setTimeOf(pause, 123);
  append(group, pause);
  const bool isRight = totalDurationOf(pause) == 300 && pause->loopCount == 3 && pause->totalTime == 123 &&
                       pause->loopTime == 23 && pause->group == group && pause->isPause && !pause->isGroup &&
                       group->isGroup && groupRoom->parts.next == &pause->siblings &&
                       pause->siblings.next == &groupRoom->parts;
  endPause(pause);
  endGroup(group);
  return isRight;
}

}  // namespace

bool areQmlJobsKnown() {
  static const bool known = trialJobsReadRight();
  return known;
}

AnimationState stateOfQmlJob(void* native) {
  auto* job = static_cast<Job*>(native);
  AnimationState state{.isRunning = job->state == jobIsRunning, .loopsForEver = job->loopCount < 0};
  if (job->isGroup) {
    state.kind = AnimationState::Group;
    for (Job* part : partsOf(job)) state.parts.push_back(stateOfQmlJob(part));
    return state;
  }
  // An endless job has no total, so the length of its loop is taken with one loop.
  const int loops = std::exchange(job->loopCount, 1);
  state.loopLength = totalDurationOf(job);
  job->loopCount = loops;
  state.leftInLoop = job->isBackward != 0 ? job->loopTime : state.loopLength - job->loopTime;
  state.onlyFades = changesOnlyColours(job);
  const bool settles = isOfClass(job, "QSmoothedAnimation") || isOfClass(job, "QSpringAnimation");
  state.kind = job->isPause            ? AnimationState::Pause
               : state.loopLength >= 0 ? AnimationState::Timed
               : settles               ? AnimationState::Settling
                                       : AnimationState::Open;
  return state;
}

bool isQmlJobAtStart(const void* job) { return static_cast<const Job*>(job)->totalTime == 0; }

void moveQmlJobOn(void* native, int milliseconds) {
  auto* job = static_cast<Job*>(native);
  setTimeOf(job, job->totalTime + (job->isBackward != 0 ? -milliseconds : milliseconds));
}

}  // namespace uit::probe
