// Apps that `uit launch` has started. The probe in such an app listens, and one driver at a time attaches to it.
#pragma once

#include <string>
#include <vector>

#include "common/system/channel.h"

namespace uit {

// The command takes this program's place, in this environment, with the probe added.
[[noreturn]] void launchWithProbe(std::vector<std::string> command);

// Connects to the app that was launched in the working folder, or else to the only one. Waits for one that is starting.
// Throws an APP_ERROR if there is none, or more than one.
Channel connectToLaunchedApp(Duration timeout);

}  // namespace uit
