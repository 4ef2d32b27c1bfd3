// Every wait of the driver goes through here, so that one interruption ends them all.
#pragma once

#include <uit/failure.h>
#include <uit/value.h>

#include <chrono>
#include <initializer_list>
#include <string_view>

namespace uit {

using Deadline = std::chrono::steady_clock::time_point;

Deadline deadlineIn(Duration duration);
bool hasPassed(Deadline deadline);
// To the tenth of a second, since a time limit reaches the driver less what the step has used of it.
std::string spellRoughly(Duration duration);

// Returns once one of the descriptors can be read or `writable` written; false if the deadline came first. Negative
// descriptors are left out. Throws an APP_ERROR after interruptDrivers().
bool awaitReadable(std::initializer_list<int> descriptors, Deadline deadline, int writable = -1);

// From now on every wait of every driver fails at once. A signal handler may call this.
void interruptDrivers();
bool driversAreInterrupted();
Failure interruption();
// "cannot <attempt>: <what errno says>"
Failure systemFailure(std::string_view attempt, Reason reason = Reason::AppError);

}  // namespace uit
