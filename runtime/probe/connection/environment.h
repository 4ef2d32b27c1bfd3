// What the probe takes from the app's environment, and what it leaves there for the programs that the app starts.
#pragma once

#include <QString>
#include <string>

namespace uit::probe {

// Where the driver is, as the process was first told. Both addresses are empty if uit has not started it.
struct Contact {
  std::string driverAddress;
  // Under `uit launch`, the probe listens here.
  std::string listeningAddress;
  QString scratchFolder;
};

const Contact& contact();

// The programs that the app starts get the user's own plugin variables. In a test they keep the preloaded library and
// the driver's address, so that a Qt program among them can be driven too.
void leaveEnvironment();

}  // namespace uit::probe
