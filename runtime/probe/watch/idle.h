// An app is idle when nothing more will come of what was done to it: it has nothing queued, no other thread is
// computing, and no one-shot timer is due within 100 ms.
#pragma once

#include "runtime/probe/core/task.h"

namespace uit::probe {

// Gives up after a second. What is still under way then counts as the app's steady work, and is not waited for again.
Task<> awaitIdle();

}  // namespace uit::probe
