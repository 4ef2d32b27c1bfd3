#include "common/system/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "common/system/linux/keeper/protocol.h"
#include "common/system/linux/native.h"

namespace uit {
namespace {

pid_t spawnKeeper(std::vector<std::string> command, const Launch& launch, int socket, int output, int errors) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  for (const auto& [name, value] : launch.environment)
    entries.push_back((keeper::environmentMark + name).append("=").append(value));
  const std::vector<char*> arguments = pointersTo(command);
  const std::vector<char*> variables = pointersTo(entries);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  launch.input ? posix_spawn_file_actions_adddup2(&files, descriptorOf(*launch.input), STDIN_FILENO)
               : posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&files, socket, keeper::socketNumber);
  pid_t process = 0;
  const int error = posix_spawn(&process, arguments[0], &files, nullptr, arguments.data(), variables.data());
  posix_spawn_file_actions_destroy(&files);
  errno = error;
  if (error != 0) throw systemFailure("start " + command[0]);
  return process;
}

void dismissKeeper(const Handle& socket, pid_t keeper) {
  ::send(descriptorOf(socket), "", 1, MSG_NOSIGNAL);
  TEMP_FAILURE_RETRY(::waitpid(keeper, nullptr, 0));
}

Failure notStarted(const std::string& program, int error) {
  errno = error;
  Failure failure = systemFailure("start " + spellText(program));
  if (error == ENOEXEC) failure.notes.emplace_back("a script needs a first line such as #!/bin/sh");
  if (error == EACCES) failure.notes.emplace_back("it must be a file that is marked executable (chmod +x)");
  if (error == ENOENT && program.find('/') == std::string::npos) {
    failure.notes.push_back("it is not on the PATH; a program in the current folder is written ./" + program);
  } else if (error == ENOENT && ::access(program.c_str(), F_OK) == 0) {
    failure.notes.emplace_back(
        "the file exists, but not the interpreter that its first line names; CRLF line ends can cause that");
  }
  return failure;
}

}  // namespace

std::string Ending::inWords() const {
  if (!isStatusKnown) return signal == 0 ? "exited" : "crashed or been killed";
  if (signal == 0) return "exited with code " + std::to_string(code);
  const char* name = ::sigabbrev_np(signal);
  if (name == nullptr) return "crashed with signal " + std::to_string(signal);
  return "crashed with SIG" + std::string(name) + " (" + ::sigdescr_np(signal) + ")";
}

Ending Ending::asToldByLauncher() const {
  // A shell reports a child's signal as 128 plus its number.
  const int told = code - 128;
  return told > 0 && told <= SIGSYS ? Ending{.signal = told} : *this;
}

ProcessTree::ProcessTree(const Launch& launch, const Handle& output, const Handle& errors) {
  {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) throw systemFailure("make a socket");
    keeper_ = Handle(ends[0]);
    const Handle keepersEnd(ends[1]);
    std::vector<std::string> line{launch.supportFolder + "/uit-keeper", launch.testFolder, launch.workingFolder};
    line.insert(line.end(), launch.command.begin(), launch.command.end());
    keeperProcess_ =
        spawnKeeper(std::move(line), launch, descriptorOf(keepersEnd), descriptorOf(output), descriptorOf(errors));
  }
  keeper::Event event{keeper::Event::NotStarted, 0, ECHILD};
  TEMP_FAILURE_RETRY(::recv(descriptorOf(keeper_), &event, sizeof event, 0));
  first_ = event.process;
  if (event.kind == keeper::Event::Started) return;
  dismissKeeper(keeper_, keeperProcess_);
  throw notStarted(launch.command.front(), event.status);
}

ProcessTree::~ProcessTree() { dismissKeeper(keeper_, keeperProcess_); }

bool ProcessTree::willReportEndingOf(const ProcessState& process) const { return process.parent == keeperProcess_; }

std::vector<ProcessState> ProcessTree::running() const { return descendantsOf(keeperProcess_); }

void ProcessTree::update() {
  for (keeper::Event event{}; !allEnded_;) {
    const ssize_t size = ::recv(descriptorOf(keeper_), &event, sizeof event, MSG_DONTWAIT);
    if (size < 0) return;
    if (size == 0) endings_.try_emplace(first_, Ending{.signal = SIGKILL});  // Someone has ended the keeper.
    allEnded_ = size == 0 || event.kind == keeper::Event::AllEnded;
    if (allEnded_) return;
    endings_[event.process] =
        event.kind == keeper::Event::Killed ? Ending{.signal = event.status} : Ending{.code = event.status};
  }
}

}  // namespace uit
