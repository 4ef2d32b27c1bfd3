// A running QML animation is a QAbstractAnimationJob, which is no QObject and has no public header.
#pragma once

#include "runtime/probe/platform/running_animations.h"

namespace uit::probe {

// Tries the probe's idea of that class on jobs of its own. Call the others only if this holds.
bool areQmlJobsKnown();
AnimationState stateOfQmlJob(void* job);
bool isQmlJobAtStart(const void* job);
void moveQmlJobOn(void* job, int milliseconds);

}  // namespace uit::probe
