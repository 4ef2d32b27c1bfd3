// One look at all processes and their threads.
#pragma once

#include <vector>

#include "common/system/process_table.h"

namespace uit {

struct ListedProcess {
  ProcessId id = 0;
  ProcessId parent = 0;
  // The threads that want a processor. Wine tells of none.
  std::vector<std::int64_t> computingThreads;
  bool isSuspended = false;
  // It shows the console of other processes, and ends after them.
  bool isConsoleHost = false;
};

std::vector<ListedProcess> listProcesses();
std::optional<ProcessState> stateOf(const ListedProcess& process);

}  // namespace uit
