// What Linux's /proc says about running processes. A process may end at any moment, so nothing here throws.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace uit {

struct ProcessState {
  pid_t id = 0;
  pid_t parent = 0;
  // It wants a processor or waits for the disk.
  bool working = false;
  std::uint64_t processorTicks = 0;
};

// Its children, their children and so on.
std::vector<ProcessState> descendantsOf(pid_t ancestor);

// The paths of the program and the libraries that the process has loaded.
std::set<std::string> mappedFiles(pid_t process);

}  // namespace uit
