#include "runtime/probe/platform/computing_threads.h"

#include <windows.h>

#include "common/system/windows/process_list.h"

namespace uit::probe {

std::vector<std::int64_t> otherComputingThreads() {
  for (ListedProcess& process : listProcesses()) {
    if (process.id != ownProcess()) continue;
    std::erase(process.computingThreads, ::GetCurrentThreadId());
    return std::move(process.computingThreads);
  }
  return {};
}

}  // namespace uit::probe
