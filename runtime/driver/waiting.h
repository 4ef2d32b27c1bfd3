// Every wait of the driver goes through here, so that one interruption ends them all.
#pragma once

#include <uit/failure.h>

#include <string>
#include <vector>

#include "common/system/waiting.h"

namespace uit {

// Returns once one of them is ready; false if the deadline came first. Throws an APP_ERROR after interruptDrivers().
bool awaitUnlessInterrupted(std::vector<Waitable> waitables, Deadline deadline);

// From now on every wait of every driver fails at once. The handler of an end request may call this.
void interruptDrivers();
bool driversAreInterrupted();
Failure interruption();

// To the tenth of a second, since a time limit reaches the driver less what the step has used of it.
std::string spellRoughly(Duration duration);

}  // namespace uit
