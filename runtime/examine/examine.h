// First contact with an app: what `uit inspect`, `uit init` and `uit doctor` learn from it.
#pragma once

#include <uit/settings.h>

#include <string>

#include "runtime/driver/driver.h"

namespace uit {

// The tree of targets, once the app shows something and has stopped changing it. Empty if it shows nothing within the
// time limit. Throws Failure.
std::string awaitScreen(Driver& driver, Duration timeout);

// The target of each line of such a tree.
std::vector<std::string> targetsIn(const std::string& tree);

// A script that checks for some of what this tree shows.
std::string firstTestOf(const std::string& tree, const std::string& sandboxFolder);

// Whether the app's last words, as it failed to start, suggest that it needs more than the offscreen platform.
bool mayNeedX11(const Failure& failure);

// Prints why the app cannot be driven, or that it can. Returns the exit status.
int runDoctor(const Settings& settings);

}  // namespace uit
