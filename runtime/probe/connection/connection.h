// The probe's side of the socket.
#pragma once

namespace uit::probe {

// Connects to the driver, if this process was started by one.
void connectToDriver();

}  // namespace uit::probe
