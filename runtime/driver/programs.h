#pragma once

#include <list>
#include <string>
#include <vector>

#include "common/system/process.h"
#include "runtime/driver/output.h"
#include "runtime/driver/workspace.h"

namespace uit {

// The programs that a test runs beside the app. What one leaves in the background, such as a server, ends with the
// test.
class Programs {
 public:
  explicit Programs(Workspace& workspace) : workspace_(workspace) {}

  // These throw an APP_ERROR unless the program exits with 0 in time.
  void run(const std::vector<std::string>& command, Duration timeout);
  std::string outputOf(const std::vector<std::string>& command, Duration timeout);
  // Throws an APP_ERROR if the program cannot be started.
  void runInBackground(const std::vector<std::string>& command) { start(command); }

  void endAll() { runs_.clear(); }

 private:
  struct Run {
    Run(const std::vector<std::string>& command, Workspace& workspace);

    Output output;
    Output errors;
    ProcessTree processes;
  };

  Run& start(const std::vector<std::string>& command);

  Workspace& workspace_;
  std::list<Run> runs_;
};

}  // namespace uit
