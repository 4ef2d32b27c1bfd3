// Tells of each timer that the GUI thread starts. Qt has no public way to do that.
#pragma once

#include <QObject>

namespace uit::probe {

// The observer is called just after the start, and must not start a timer itself.
void observeTimerStarts(void (*observer)(int id, QObject* owner));

// From now on, a timer that starts while the clock is frozen is exact, where Qt would let it be 5% early or late. It
// counts from the app's time, whatever its thread has waited for.
void startTimersOnTheAppClock();

// Throws a CAPABILITY_GAP if the hook does not work with the app's Qt. The two functions above then do nothing.
void expectTimerHook();

}  // namespace uit::probe
