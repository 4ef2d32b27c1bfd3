#include "common/system/this_process.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "common/system/linux/native.h"

namespace uit {
namespace {

// True in the copy.
bool forkInto(pid_t& child) {
  std::fflush(nullptr);
  child = ::fork();
  if (child < 0) throw systemFailure("start a process");
  return child == 0;
}

}  // namespace

Environment ownEnvironment() {
  Environment environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos) environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

void setOwnVariable(const std::string& name, const std::string& value) { ::setenv(name.c_str(), value.c_str(), 1); }

std::string ownProgram() { return std::filesystem::read_symlink("/proc/self/exe"); }

bool isTerminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

std::string thisSystem() {
  utsname kernel{};
  ::uname(&kernel);
  std::string name = kernel.sysname;
  std::ifstream release("/etc/os-release");
  for (std::string line; std::getline(release, line);) {
    if (line.starts_with("PRETTY_NAME=")) name = line.substr(line.find('=') + 1);
  }
  std::erase(name, '"');
  return name + " " + kernel.machine;
}

std::string pathOfProgram(const std::string& program) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(program.find('/') == std::string::npos && path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string candidate = std::filesystem::path(folder) / program;
    if (isExecutable(candidate)) return candidate;
  }
  return program;
}

bool isExecutable(const std::string& path) { return ::access(path.c_str(), X_OK) == 0; }

void continueAs(std::vector<std::string> command) {
  const std::vector<char*> pointers = pointersTo(command);
  std::fflush(nullptr);
  ::execv(pointers[0], pointers.data());
  throw systemFailure("start " + command[0]);
}

void runDetached(const std::function<void()>& work) {
  if (pid_t child = 0; !forkInto(child)) return;
  ::setsid();
  // Whoever started this program may be waiting for its output to close.
  const Handle nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) ::dup2(descriptorOf(nothing), standard);
  work();
  ::_exit(0);
}

std::optional<std::string> runIsolated(const std::function<std::string()>& work, std::chrono::seconds limit) {
  const Handle file(::memfd_create("result", MFD_CLOEXEC));
  if (!file) throw systemFailure("make a file in memory");
  pid_t child = 0;
  if (forkInto(child)) {
    ::alarm(limit.count());
    // The last byte marks the result as whole: the work may also exit with 0 by itself.
    writeWhole(file, work() + '\0');
    ::_exit(0);
  }
  TEMP_FAILURE_RETRY(::waitpid(child, nullptr, 0));
  std::string result;
  ::lseek(descriptorOf(file), 0, SEEK_SET);
  if (!readWhole(file, result) || !result.ends_with('\0')) return std::nullopt;
  result.pop_back();
  return result;
}

}  // namespace uit
