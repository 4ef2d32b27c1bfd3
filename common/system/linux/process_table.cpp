#include "common/system/process_table.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <cinttypes>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string_view>

#include "common/system/linux/native.h"

namespace uit {
namespace {

std::string readProcessFile(pid_t process, const char* name) {
  std::string text;
  readWhole(Handle(::open(("/proc/" + std::to_string(process) + "/" + name).c_str(), O_RDONLY | O_CLOEXEC)), text);
  return text;
}

std::multimap<pid_t, ProcessState> processesByParent() {
  std::multimap<pid_t, ProcessState> processes;
  DIR* folder = ::opendir("/proc");
  if (folder == nullptr) return processes;
  while (const dirent* entry = ::readdir(folder)) {
    if (const auto process = stateOf(std::atoi(entry->d_name))) processes.emplace(process->parent, *process);
  }
  ::closedir(folder);
  return processes;
}

}  // namespace

std::optional<ProcessState> stateOf(pid_t id) {
  if (id <= 0) return std::nullopt;
  ProcessState process{.id = id};
  const std::string stat = readProcessFile(id, "stat");
  const std::size_t nameEnd = stat.rfind(')');  // The name before it may hold anything.
  char state = 0;
  std::uint64_t user = 0;
  std::uint64_t system = 0;
  if (nameEnd == std::string::npos ||
      std::sscanf(&stat[nameEnd], ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %" SCNu64 " %" SCNu64, &state,
                  &process.parent, &user, &system) != 4) {
    return std::nullopt;
  }
  process.working = state == 'R' || state == 'D';
  process.processorTicks = user + system;
  process.hasEnded = state == 'Z' || state == 'X';
  process.isStoppedByDebugger = state == 't';
  process.isSuspended = state == 'T';
  return process;
}

ProcessId ownProcess() { return ::getpid(); }

bool isAlive(pid_t process) { return ::kill(process, 0) == 0; }

std::vector<ProcessState> descendantsOf(pid_t ancestor) {
  auto processes = processesByParent();
  std::vector<ProcessState> found;
  const auto addChildren = [&](pid_t parent) {
    while (auto child = processes.extract(parent)) found.push_back(child.mapped());
  };
  addChildren(ancestor);
  for (std::size_t next = 0; next < found.size(); ++next) addChildren(found[next].id);
  return found;
}

std::set<std::string> mappedFiles(pid_t process) {
  const std::string maps = readProcessFile(process, "maps");
  std::set<std::string> files;
  for (std::size_t start = maps.find('/'); start != std::string::npos;) {
    const std::size_t end = maps.find('\n', start);
    files.insert(maps.substr(start, end - start));
    start = maps.find('/', end);
  }
  return files;
}

}  // namespace uit
