#include "common/system/process.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "common/system/windows/process_list.h"
#include "common/system/windows/starting.h"

namespace uit {
namespace {

struct NamedException {
  DWORD code;
  const char* name;
};

constexpr std::array namedExceptions{
    NamedException{0xC0000005, "EXCEPTION_ACCESS_VIOLATION"},
    NamedException{0xC0000006, "EXCEPTION_IN_PAGE_ERROR"},
    NamedException{0xC000001D, "EXCEPTION_ILLEGAL_INSTRUCTION"},
    NamedException{0xC0000094, "EXCEPTION_INT_DIVIDE_BY_ZERO"},
    NamedException{0xC0000095, "EXCEPTION_INT_OVERFLOW"},
    NamedException{0xC0000096, "EXCEPTION_PRIV_INSTRUCTION"},
    NamedException{0xC00000FD, "EXCEPTION_STACK_OVERFLOW"},
    NamedException{0x80000002, "EXCEPTION_DATATYPE_MISALIGNMENT"},
    NamedException{0x80000003, "EXCEPTION_BREAKPOINT"},
    NamedException{0xC0000135, "STATUS_DLL_NOT_FOUND"},
    NamedException{0xC0000139, "STATUS_ENTRYPOINT_NOT_FOUND"},
    NamedException{0xC0000142, "STATUS_DLL_INIT_FAILED"},
    NamedException{0xC0000374, "STATUS_HEAP_CORRUPTION"},
    NamedException{0xC0000409, "STATUS_STACK_BUFFER_OVERRUN"},
    NamedException{0xC0000602, "STATUS_FAIL_FAST_EXCEPTION"},
    NamedException{0x40000015, "STATUS_FATAL_APP_EXIT"},
    NamedException{0xE06D7363, "an uncaught C++ exception"},
};

const char* nameOfException(DWORD code) {
  const auto found = std::ranges::find(namedExceptions, code, &NamedException::code);
  return found == namedExceptions.end() ? nullptr : found->name;
}

// One number holds either an exit code or an exception's code. Most of those start with 0xC; exit(-1) does not.
Ending endingWith(DWORD status) {
  const bool isException = status >> 28 == 0xC || nameOfException(status);
  return isException ? Ending{.signal = static_cast<int>(status)} : Ending{.code = static_cast<int>(status)};
}

// Its own handle is an event, which each process that it has met sets as it ends.
class Job : public SystemObject {
 public:
  Job() : SystemObject(::CreateEventW(nullptr, TRUE, FALSE, nullptr)), job_(own(::CreateJobObjectW(nullptr, nullptr))) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!handle() || !::SetInformationJobObject(job(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
      throw systemFailure("make a job");
  }

  // Until a process has gone, its files and its working folder cannot be removed.
  ~Job() override {
    meetNewMembers();
    ::TerminateJobObject(job(), 1);
    for (const auto& [id, member] : members_) {
      ::WaitForSingleObject(handleOf(member.process), millisecondsToEnd);
      ::UnregisterWaitEx(member.wait, INVALID_HANDLE_VALUE);
    }
  }

  HANDLE job() const { return handleOf(job_); }
  bool hasMet(ProcessId process) const { return members_.contains(process); }

  void meet(ProcessId id, Handle process) {
    HANDLE wait = nullptr;
    const auto tell = [](void* event, BOOLEAN /*hasTimedOut*/) { ::SetEvent(event); };
    ::RegisterWaitForSingleObject(&wait, handleOf(process), tell, handle(), INFINITE, WT_EXECUTEONLYONCE);
    members_.emplace(id, Member{std::move(process), wait});
  }

  // Gives whether all have ended. A process that ended before it was met is in no one's way.
  bool noteEndings(std::map<ProcessId, Ending>& endings) {
    ::ResetEvent(handle());
    do {
      for (const auto& [id, member] : members_) {
        DWORD status = 0;
        if (isSignalled(handleOf(member.process)) && ::GetExitCodeProcess(handleOf(member.process), &status))
          endings.try_emplace(id, endingWith(status));
      }
    } while (meetNewMembers());
    return endings.size() == members_.size();
  }

  std::vector<ProcessId> memberIds() const {
    struct {
      JOBOBJECT_BASIC_PROCESS_ID_LIST list;
      std::array<ULONG_PTR, 1024> more;
    } ids{};
    ::QueryInformationJobObject(job(), JobObjectBasicProcessIdList, &ids, sizeof ids, nullptr);
    const ULONG_PTR* first = ids.list.ProcessIdList;
    return {first, first + ids.list.NumberOfProcessIdsInList};
  }

 private:
  static constexpr DWORD millisecondsToEnd = 10'000;

  struct Member {
    Handle process;
    HANDLE wait;
  };

  bool meetNewMembers() {
    const std::size_t before = members_.size();
    for (const ProcessId id : memberIds()) {
      if (hasMet(id)) continue;
      if (Handle process = own(::OpenProcess(SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id)))
        meet(id, std::move(process));
    }
    return members_.size() > before;
  }

  Handle job_;
  std::map<ProcessId, Member> members_;
};

Job& jobOf(const Handle& keeper) { return objectAt<Job>(keeper.native()); }

}  // namespace

std::string Ending::inWords() const {
  if (!isStatusKnown) return signal == 0 ? "exited" : "crashed or been killed";
  if (signal == 0) return "exited with code " + std::to_string(code);
  std::array<char, 11> number{};
  std::snprintf(number.data(), number.size(), "0x%08X", static_cast<unsigned>(signal));
  const char* name = nameOfException(signal);
  return std::string("crashed with ") + (name ? name : "an exception") + " (" + number.data() + ")";
}

// A launcher passes on the number as it is.
Ending Ending::asToldByLauncher() const { return *this; }

ProcessTree::ProcessTree(const Launch& launch, const Handle& output, const Handle& errors)
    : keeper_(own(std::make_unique<Job>())) {
  // Programs inherit this. Without it, a missing library would be told in a dialog that waits for a click.
  ::SetErrorMode(::GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  Handle process =
      startProcess({.command = launch.command,
                    .environment = launch.environment,
                    .workingFolder = launch.workingFolder,
                    .streams = {launch.input ? handleOf(*launch.input) : nullptr, handleOf(output), handleOf(errors)},
                    // Ctrl+C is for the runner, which then ends the job.
                    .flags = CREATE_NO_WINDOW,
                    .job = jobOf(keeper_).job()});
  first_ = static_cast<ProcessId>(::GetProcessId(handleOf(process)));
  jobOf(keeper_).meet(first_, std::move(process));
}

ProcessTree::~ProcessTree() = default;

void ProcessTree::update() { allEnded_ = allEnded_ || jobOf(keeper_).noteEndings(endings_); }

bool ProcessTree::willReportEndingOf(const ProcessState& process) const { return jobOf(keeper_).hasMet(process.id); }

std::vector<ProcessState> ProcessTree::running() const {
  const std::vector<ProcessId> ids = jobOf(keeper_).memberIds();
  std::vector<ProcessState> states;
  for (const ListedProcess& process : listProcesses()) {
    if (process.isConsoleHost || std::ranges::count(ids, process.id) == 0) continue;
    if (const std::optional<ProcessState> state = stateOf(process)) states.push_back(*state);
  }
  return states;
}

}  // namespace uit
