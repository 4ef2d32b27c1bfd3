#include "common/system/process_table.h"

#include <algorithm>
#include <span>

#include "common/system/windows/native.h"
#include "common/system/windows/process_list.h"
// After windows.h, which they need.
#include <psapi.h>
#include <winternl.h>

namespace uit {
namespace {

// What Windows documents of a thread's state, and of why it waits.
enum : ULONG { ThreadIsReady = 1, ThreadIsOnStandby = 3, ThreadIsWaiting = 5, WaitsSuspended = 5 };

Handle openProcess(ProcessId process, DWORD access) { return own(::OpenProcess(access, FALSE, process)); }

ProcessId idIn(HANDLE number) { return static_cast<ProcessId>(reinterpret_cast<std::uintptr_t>(number)); }

std::uint64_t ticksIn(const FILETIME& time) { return std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime; }

ListedProcess describeListed(const SYSTEM_PROCESS_INFORMATION& entry) {
  // The parent follows the id, under a name that differs between compilers.
  ListedProcess process{.id = idIn(entry.UniqueProcessId), .parent = idIn((&entry.UniqueProcessId)[1])};
  process.isConsoleHost =
      std::wstring_view(entry.ImageName.Buffer, entry.ImageName.Length / sizeof(wchar_t)) == L"conhost.exe";
  process.isSuspended = entry.NumberOfThreads > 0;
  for (const auto& thread :
       std::span(reinterpret_cast<const SYSTEM_THREAD_INFORMATION*>(&entry + 1), entry.NumberOfThreads)) {
    if (thread.ThreadState >= ThreadIsReady && thread.ThreadState <= ThreadIsOnStandby)
      process.computingThreads.push_back(idIn(thread.ClientId.UniqueThread));
    if (thread.ThreadState != ThreadIsWaiting || thread.WaitReason != WaitsSuspended) process.isSuspended = false;
  }
  return process;
}

}  // namespace

std::vector<ListedProcess> listProcesses() {
  constexpr auto tooSmall = static_cast<NTSTATUS>(0xC0000004);
  std::vector<char> bytes;
  NTSTATUS status = tooSmall;
  for (ULONG size = 256 << 10; status == tooSmall; size *= 2) {
    bytes.resize(size);
    status = ::NtQuerySystemInformation(SystemProcessInformation, bytes.data(), size, nullptr);
  }
  std::vector<ListedProcess> processes;
  for (std::size_t at = 0; status == 0;) {
    const auto& entry = *reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(&bytes[at]);
    processes.push_back(describeListed(entry));
    if (entry.NextEntryOffset == 0) break;
    at += entry.NextEntryOffset;
  }
  return processes;
}

std::optional<ProcessState> stateOf(const ListedProcess& listed) {
  const Handle process = openProcess(listed.id, PROCESS_QUERY_INFORMATION | SYNCHRONIZE);
  FILETIME start{}, end{}, system{}, user{};
  if (!process || !::GetProcessTimes(handleOf(process), &start, &end, &system, &user)) return std::nullopt;
  BOOL hasDebugger = FALSE;
  ::CheckRemoteDebuggerPresent(handleOf(process), &hasDebugger);
  return ProcessState{.id = listed.id,
                      .parent = listed.parent,
                      .working = !listed.computingThreads.empty(),
                      .processorTicks = ticksIn(system) + ticksIn(user),
                      .hasEnded = isSignalled(handleOf(process)),
                      .isStoppedByDebugger = hasDebugger && listed.isSuspended,
                      .isSuspended = listed.isSuspended};
}

std::optional<ProcessState> stateOf(ProcessId process) {
  const std::vector<ListedProcess> all = listProcesses();
  const auto found = std::ranges::find(all, process, &ListedProcess::id);
  return found == all.end() ? std::nullopt : stateOf(*found);
}

ProcessId ownProcess() { return static_cast<ProcessId>(::GetCurrentProcessId()); }

bool isAlive(ProcessId process) {
  const Handle handle = openProcess(process, SYNCHRONIZE);
  return handle && !isSignalled(handleOf(handle));
}

std::vector<ProcessState> descendantsOf(ProcessId ancestor) {
  std::vector<ListedProcess> others = listProcesses();
  std::vector<ProcessState> found;
  const auto addChildren = [&](ProcessId parent) {
    std::erase_if(others, [&](const ListedProcess& process) {
      const auto state = process.parent == parent && !process.isConsoleHost ? stateOf(process) : std::nullopt;
      if (state) found.push_back(*state);
      return state.has_value();
    });
  };
  addChildren(ancestor);
  for (std::size_t next = 0; next < found.size(); ++next) addChildren(found[next].id);
  return found;
}

std::set<std::string> mappedFiles(ProcessId id) {
  const Handle process = openProcess(id, PROCESS_QUERY_INFORMATION | PROCESS_VM_READ);
  std::set<std::string> files;
  for (HMODULE module : modulesOf(handleOf(process))) {
    files.insert(narrowPath(textFrom(
        [&](wchar_t* text, DWORD room) { return ::GetModuleFileNameExW(handleOf(process), module, text, room); })));
  }
  return files;
}

}  // namespace uit
