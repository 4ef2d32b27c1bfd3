#include "runtime/probe/platform/computing_threads.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace uit::probe {

std::vector<std::int64_t> otherComputingThreads() {
  std::vector<std::int64_t> threads;
  std::error_code none;
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task", none)) {
    const std::int64_t id = std::stoll(task.path().filename());
    std::string status;
    if (id == ::gettid() || !std::getline(std::ifstream(task.path() / "stat"), status)) continue;
    // The state follows the thread's name, which stands in brackets and may hold any character.
    const std::size_t state = status.rfind(") ") + 2;
    if (state < status.size() && (status[state] == 'R' || status[state] == 'D')) threads.push_back(id);
  }
  return threads;
}

}  // namespace uit::probe
