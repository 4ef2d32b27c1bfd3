#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/system/process_table.h"
#include "common/system/this_process.h"
#include "common/system/waiting.h"

namespace uit {

// How a process ended.
struct Ending {
  // The signal that ended it or, on Windows, the exception's code. Otherwise 0.
  int signal = 0;
  int code = 0;
  // False for a process whose parent is not ours. `signal` then only tells whether it ended abruptly.
  bool isStatusKnown = true;

  static Ending unseen(bool wasAbrupt) { return {.signal = wasAbrupt ? -1 : 0, .isStatusKnown = false}; }

  // "crashed with SIGSEGV (Segmentation fault)", "exited with code 1"
  std::string inWords() const;
  // How its child ended, if this process is a launcher that passes that on as a shell does.
  Ending asToldByLauncher() const;
};

struct Launch {
  std::vector<std::string> command;
  Environment environment;
  std::string workingFolder;
  // On Linux, this folder is removed should the launching process be killed.
  std::string testFolder;
  // The folder with the helper programs that the system needs.
  std::string supportFolder;
  // Without one, the input is empty.
  const Handle* input = nullptr;
};

// A program, with every process it starts. All have ended when the destructor returns, or soon after this process is
// killed.
class ProcessTree {
 public:
  // Throws an APP_ERROR if the program cannot be started.
  ProcessTree(const Launch& launch, const Handle& output, const Handle& errors);
  ProcessTree(const ProcessTree&) = delete;
  ~ProcessTree();

  // Ready when there is news for update().
  Waitable news() const { return allEnded_ ? Waitable() : Waitable{keeper_.native()}; }
  void update();

  ProcessId first() const { return first_; }
  // Known for the first process, and for one that outlived its parent.
  std::optional<Ending> endingOf(ProcessId process) const {
    const auto found = endings_.find(process);
    return found == endings_.end() ? std::nullopt : std::optional(found->second);
  }
  bool willReportEndingOf(const ProcessState& process) const;
  bool allEnded() const { return allEnded_; }
  std::vector<ProcessState> running() const;

 private:
  // What holds the processes together: the way to uit-keeper on Linux, and a job on Windows.
  Handle keeper_;
  // Only Linux has one.
  [[maybe_unused]] ProcessId keeperProcess_ = 0;
  ProcessId first_ = 0;
  std::map<ProcessId, Ending> endings_;
  bool allEnded_ = false;
};

}  // namespace uit
