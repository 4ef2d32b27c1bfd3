// What the system says about running processes. A process may end at any moment, so nothing here throws.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace uit {

// No process has the id 0.
using ProcessId = std::int32_t;

struct ProcessState {
  ProcessId id = 0;
  ProcessId parent = 0;
  // The process wants a processor or waits for the disk.
  bool working = false;
  std::uint64_t processorTicks = 0;
  // The process is over, and its parent has not yet asked how it ended.
  bool hasEnded = false;
  bool isStoppedByDebugger = false;
  // As by Ctrl+Z.
  bool isSuspended = false;
};

ProcessId ownProcess();
bool isAlive(ProcessId process);
std::optional<ProcessState> stateOf(ProcessId process);

// The children of a process, their children and so on.
std::vector<ProcessState> descendantsOf(ProcessId ancestor);

// The paths of the program and the libraries that the process has loaded.
std::set<std::string> mappedFiles(ProcessId process);

}  // namespace uit
