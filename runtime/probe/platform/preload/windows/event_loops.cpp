// Follows which of Qt's event loops sleep, so that the frozen clock moves on only when all have done what was due.
#include <algorithm>
#include <map>
#include <mutex>

#include "runtime/probe/platform/preload/app_time.h"
#include "runtime/probe/platform/preload/windows/import_tables.h"
#include "runtime/probe/platform/preload/windows/thread_hooks.h"

namespace uit::preload {
namespace {

constexpr Nanos patienceWithWork = second;

struct WokenLoops {
  std::mutex mutex;
  // By thread, the real time at which it was last given work.
  std::map<DWORD, Nanos> since;
};

WokenLoops& wokenLoops() {
  // Never destroyed: other threads may be asleep as the app exits.
  static auto* const only = new WokenLoops;
  return *only;
}

DWORD WINAPI sleepOfLoop(DWORD count, const HANDLE* objects, DWORD time, DWORD kinds, DWORD flags) {
  if (time != INFINITE || !wasEverFrozen()) return ::MsgWaitForMultipleObjectsEx(count, objects, time, kinds, flags);
  forgetOwnTime();
  WokenLoops& loops = wokenLoops();
  std::unique_lock lock(loops.mutex);
  // With the lock, no message can come between this look and the note that the thread sleeps.
  DWORD result = ::MsgWaitForMultipleObjectsEx(count, objects, 0, kinds, flags & ~MWMO_ALERTABLE);
  if (result != WAIT_TIMEOUT) return result;
  loops.since.erase(::GetCurrentThreadId());
  lock.unlock();
  result = ::MsgWaitForMultipleObjectsEx(count, objects, time, kinds, flags);
  lock.lock();
  loops.since[::GetCurrentThreadId()] = realMonotonicTime();
  return result;
}

}  // namespace

BOOL WINAPI postToEventLoop(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (!wasEverFrozen()) return ::PostMessageW(window, message, first, second);
  const std::lock_guard lock(wokenLoops().mutex);
  wokenLoops().since.try_emplace(::GetWindowThreadProcessId(window, nullptr), realMonotonicTime());
  return ::PostMessageW(window, message, first, second);
}

void listEventLoopStandIns() {
  listStandIns(Callers::QtCore, {{"MsgWaitForMultipleObjectsEx", sleepOfLoop}, {"PostMessageW", postToEventLoop}});
}

}  // namespace uit::preload

bool uitIsAnotherLoopAtWork() {
  using namespace uit::preload;
  const std::lock_guard lock(wokenLoops().mutex);
  return std::ranges::any_of(wokenLoops().since, [](const auto& loop) {
    if (loop.first == ::GetCurrentThreadId() || realMonotonicTime() - loop.second > patienceWithWork) return false;
    const uit::Handle thread = uit::own(::OpenThread(SYNCHRONIZE, FALSE, loop.first));
    return thread && !uit::isSignalled(handleOf(thread));
  });
}
