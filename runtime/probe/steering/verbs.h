// The probe's side of the clock, snapshots and threads. runtime/driver/steering.h is the other side.
#pragma once

#include "runtime/probe/core/verb_table.h"

namespace uit::probe {

void answerClockMessages();
void answerSnapshotMessages();
void addThreadVerbs(Verbs& verbs);

// Takes over the holds that were made before the app started.
void adoptThreads();
void releaseAllThreads();
// Throws once if the GUI thread has come to a breakpoint at which it was to be held, or if a condition has not fit its
// breakpoint.
void expectSoundHolds();

}  // namespace uit::probe
