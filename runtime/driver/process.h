#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/driver/environment.h"
#include "runtime/driver/system/descriptor.h"
#include "runtime/driver/system/process_table.h"

namespace uit {

// How a process ended.
struct Ending {
  // The signal that ended it, or 0.
  int signal = 0;
  int code = 0;

  // "crashed with SIGSEGV (Segmentation fault)", "exited with code 1"
  std::string inWords() const;
};

// A program in the test's scratch folder, with every process it starts. When the destructor returns, all have ended.
class ProcessTree {
 public:
  // Throws an APP_ERROR if the program cannot be started.
  ProcessTree(const std::vector<std::string>& command, const Environment& environment, const Sandbox& sandbox,
              int output, int errors);
  ProcessTree(const ProcessTree&) = delete;
  ~ProcessTree();

  // Readable when there is news for update(); negative once there can be no more.
  int news() const { return allEnded_ ? -1 : socket_.get(); }
  void update();

  pid_t first() const { return first_; }
  // Known for the first process, and for one that outlived its parent.
  std::optional<Ending> endingOf(pid_t process) const;
  bool allEnded() const { return allEnded_; }
  std::vector<ProcessState> running() const { return descendantsOf(keeper_); }

 private:
  void dismissKeeper();

  Descriptor socket_;
  pid_t keeper_ = 0;
  pid_t first_ = 0;
  std::map<pid_t, Ending> endings_;
  bool allEnded_ = false;
};

}  // namespace uit
