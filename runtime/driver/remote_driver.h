// The driver for a test whose app is on a host. uit-host runs an ordinary driver there, and this one passes each call
// on to it. References and evidence stay on this machine.
#pragma once

#include "runtime/driver/driver.h"

namespace uit {

std::unique_ptr<Driver> makeRemoteDriver(Settings settings);

}  // namespace uit
