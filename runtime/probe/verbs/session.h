// The probe's side of the socket.
#pragma once

namespace uit::probe {

// Connects to the driver, if this process was started by one.
void startSession();

// The test's own folder.
const char* scratchFolder();

}  // namespace uit::probe
