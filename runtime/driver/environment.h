// The environment variables of the programs that a test starts.
#pragma once

#include <string>

#include "common/system/this_process.h"

namespace uit {

class Sandbox;

// The runner's own, less all that differs from one desktop to the next, and with the test's folders.
Environment isolatedEnvironment(const Sandbox& sandbox, bool headed);

// Adds what makes a Qt app load the probe and connect to `socket`. Lists of plugins and libraries keep their entries.
Environment withProbe(Environment environment, const Sandbox& sandbox, const std::string& socket);
// For a program that runs beside the app, and that nobody drives.
Environment forOtherProgram(Environment environment, const Sandbox& sandbox);
// Has Qt load the probe from this folder, whose path can stand in a list.
void addProbe(Environment& environment, const std::string& folder);

}  // namespace uit
