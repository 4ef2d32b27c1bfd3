#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <deque>
#include <vector>

#include "common/system/linux/keeper/protocol.h"
#include "common/system/process_table.h"
#include "common/system/removal.h"

namespace uit::keeper {
namespace {

// Returns an errno.
int startProgram(const char* folder, char** command, pid_t& program) {
  std::vector<char*> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (**entry == environmentMark) environment.push_back(*entry + 1);
  }
  environment.push_back(nullptr);
  environ = environment.data();  // posix_spawnp searches the caller's PATH.

  sigset_t none;
  sigset_t all;
  sigemptyset(&none);
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  const int error =
      ::chdir(folder) != 0 ? errno : posix_spawnp(&program, command[0], nullptr, &attributes, command, environ);
  posix_spawnattr_destroy(&attributes);
  environ = nullptr;
  return error;
}

void sendWhatFits(std::deque<Event>& events) {
  while (!events.empty() && ::send(socketNumber, &events.front(), sizeof(Event), MSG_DONTWAIT) > 0) events.pop_front();
}

// A child is reported before it is reaped, so a runner that finds it gone already has the news.
void noteEndedChildren(std::deque<Event>& events) {
  for (siginfo_t child{}; ::waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0; child = {}) {
    if (child.si_pid == 0) return;
    events.push_back({child.si_code == CLD_EXITED ? Event::Exited : Event::Killed, child.si_pid, child.si_status});
    sendWhatFits(events);
    ::waitpid(child.si_pid, nullptr, 0);
  }
  events.push_back({Event::AllEnded});
}

// Reports until the runner speaks or is gone, and says whether it spoke. It never blocks on a runner that is not
// reading.
bool reportUntilDismissed(int signals, std::deque<Event> events) {
  while (true) {
    const short wanted = events.empty() ? POLLIN : POLLIN | POLLOUT;
    std::array<pollfd, 2> watched{{{socketNumber, wanted, 0}, {signals, POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), -1);
    if ((watched[0].revents & ~POLLOUT) != 0) {
      char byte = 0;
      return ::read(socketNumber, &byte, 1) == 1;
    }
    if (signalfd_siginfo signal; watched[1].revents != 0 && ::read(signals, &signal, sizeof signal) > 0) {
      if (signal.ssi_signo != SIGCHLD) return true;
      noteEndedChildren(events);
    }
    sendWhatFits(events);
  }
}

void killDescendants() {
  // Each round also meets the children that were forked during the round before.
  while (::waitpid(-1, nullptr, WNOHANG) >= 0) {
    bool killed = false;
    for (const ProcessState& process : descendantsOf(::getpid())) {
      if (::kill(process.id, SIGKILL) == 0 && process.parent == ::getpid()) killed = true;
    }
    if (!killed) return;  // What is left belongs to another user.
    ::wait(nullptr);
    while (::waitpid(-1, nullptr, WNOHANG) > 0) continue;
  }
}

int keep(const char* testFolder, const char* workingFolder, char** command) {
  ::setsid();  // Ctrl+C is for the runner, which then dismisses the keeper.
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::fcntl(socketNumber, F_SETFD, FD_CLOEXEC);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t handled;
  sigemptyset(&handled);
  for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&handled, signal);
  ::sigprocmask(SIG_SETMASK, &handled, nullptr);
  const int signals = ::signalfd(-1, &handled, SFD_CLOEXEC);

  pid_t program = 0;
  const int error = signals < 0 ? errno : startProgram(workingFolder, command, program);
  // Whoever reads the program's output must see it close when the program ends.
  ::close(STDIN_FILENO);
  ::close(STDOUT_FILENO);
  const bool dismissed =
      reportUntilDismissed(signals, {{error == 0 ? Event::Started : Event::NotStarted, program, error}});

  // The usual case needs no search. The program's id is still its own for as long as nobody has waited for it.
  if (error == 0 && ::waitpid(program, nullptr, WNOHANG) == 0 && ::kill(-program, SIGKILL) == 0 &&
      ::kill(program, SIGKILL) == 0) {
    ::waitpid(program, nullptr, 0);
  }
  killDescendants();
  if (!dismissed) removeFolder(testFolder);
  return 0;
}

}  // namespace
}  // namespace uit::keeper

int main(int count, char** arguments) {
  int type = 0;
  socklen_t size = sizeof type;
  if (count < 4 || ::getsockopt(uit::keeper::socketNumber, SOL_SOCKET, SO_TYPE, &type, &size) != 0) {
    std::fputs("uit-keeper is started by uit, to end the programs of a test.\n", stderr);
    return 2;
  }
  return uit::keeper::keep(arguments[1], arguments[2], arguments + 3);
}
