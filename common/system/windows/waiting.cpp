#include "common/system/waiting.h"

#include <vector>

#include "common/system/windows/native.h"

namespace uit {

bool awaitAny(std::span<const Waitable> waitables, Deadline deadline) {
  std::vector<HANDLE> signals;
  for (const Waitable& waitable : waitables) {
    if (waitable.native != Handle::none) signals.push_back(signalOf(waitable));
  }
  // A wait may end a tick of the system's timer early.
  do {
    const Deadline now = std::chrono::steady_clock::now();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline, now) - now);
    const auto timeout = static_cast<DWORD>(std::min<std::int64_t>(left.count(), MAXLONG));
    if (signals.empty()) {
      ::Sleep(timeout);
      continue;
    }
    const DWORD result = ::WaitForMultipleObjects(static_cast<DWORD>(signals.size()), signals.data(), FALSE, timeout);
    if (result == WAIT_FAILED) throw systemFailure("wait");
    if (result != WAIT_TIMEOUT) return true;
  } while (!hasPassed(deadline));
  return false;
}

Latch::Latch() : handle_(makeEvent()) {}

void Latch::set() const { ::SetEvent(handleOf(handle_)); }

}  // namespace uit
