#include "common/system/this_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "common/system/linux/native.h"

namespace uit {

void prepareStandardStreams() {}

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

ProcessId startDetached(std::vector<std::string> command) {
  const std::vector<char*> pointers = pointersTo(command);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  // Whoever started this program may be waiting for its output to close.
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, standard, "/dev/null", O_RDWR, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t process = 0;
  const int error = posix_spawn(&process, pointers[0], &files, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  errno = error;
  if (error != 0) throw systemFailure("start " + command[0]);
  return process;
}

}  // namespace uit
