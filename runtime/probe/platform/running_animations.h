// The animations that run in the GUI thread, those of C++ and those of QML. Qt has no public list of them.
#pragma once

#include <QObject>
#include <vector>

namespace uit::probe {

// One that is in no group. It is borrowed, and may be gone after any call into the app.
struct RunningAnimation {
  void* native = nullptr;
  bool isQml = false;

  bool operator==(const RunningAnimation&) const = default;
};

// An animation, or a part of one, at this moment. Times are in milliseconds.
struct AnimationState {
  enum Kind {
    Group,
    // Also QML's Timer.
    Pause,
    Timed,
    // It has no duration but comes to rest, as a SmoothedAnimation does.
    Settling,
    // Something else ends it, as with a flick.
    Open
  };
  Kind kind = Open;
  bool isRunning = false;
  bool loopsForEver = false;
  int loopLength = 0;
  int leftInLoop = 0;
  // It changes nothing but colours and opacity.
  bool onlyFades = false;
  std::vector<AnimationState> parts;
};

// The lists are in the objects for which startsAnimations() holds. Each is seen before its first animation runs.
void noteAnimationTimer(QObject* timer);
// False if the app's Qt keeps its animations in a way that the probe does not know. None are listed then.
bool areAnimationsKnown();

std::vector<RunningAnimation> runningAnimations();
AnimationState stateOf(RunningAnimation animation);
// Whether none of its time has passed.
bool isAtStart(RunningAnimation animation);
// Runs it on by so much, with all that it does on the way.
void moveOn(RunningAnimation animation, int milliseconds);

}  // namespace uit::probe
