// What a report shows beside each step of a test: the screen after it, and what the app printed during it.
#pragma once

#include "runtime/driver/driver.h"

namespace uit::suite {

// For the steps of the test that the driver has just run. The pictures go into the folder. One that cannot be written
// is left out, as it must not hide the failure that it is about.
void illustrate(std::vector<StepRecord>& steps, Driver& driver, const std::string& folder);

}  // namespace uit::suite
