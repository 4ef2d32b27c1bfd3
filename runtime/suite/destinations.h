// Where the reports of a run go, and what may be replaced there.
#pragma once

#include <string>

namespace uit::suite {

// The folder and the file that --report and --junit name; either may be empty.
struct Destinations {
  std::string folder;
  std::string junit;
};

// Throws a BAD_INPUT Failure if a report would replace a file that is no report.
void expectOnlyReportsAt(const Destinations& destinations);
// Does that, then removes the earlier reports, so that a run which never gets to write its own leaves no verdict.
void discardReportsAt(const Destinations& destinations);

// Where evidence goes if there is only a JUnit file: beside that, where CI can collect it. What an earlier run left
// there is removed, and the first failure makes the folder. Empty if `junit` is no file.
std::string freshAttachmentFolder(const std::string& junit);

}  // namespace uit::suite
