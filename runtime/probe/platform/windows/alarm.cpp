#include "runtime/probe/platform/alarm.h"

#include "common/system/windows/native.h"

namespace uit::probe {
namespace {

// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION. Without it, a timer waits for the next tick of 16 ms.
constexpr DWORD exactly = 2;

// Setting it also takes back its ring. A negative time counts from now, in tenths of a microsecond.
void setTimer(const Handle& timer, std::chrono::nanoseconds delay) {
  LARGE_INTEGER due{};
  due.QuadPart = -(delay.count() / 100) - 1;
  ::SetWaitableTimer(handleOf(timer), &due, 0, nullptr, nullptr, FALSE);
}

}  // namespace

Alarm::Alarm()
    : handle_(own(::CreateWaitableTimerExW(nullptr, nullptr, CREATE_WAITABLE_TIMER_MANUAL_RESET | exactly,
                                           TIMER_ALL_ACCESS))) {}

void Alarm::ringIn(std::chrono::nanoseconds delay) {
  setTimer(handle_, delay);
  isSet_ = true;
}

void Alarm::cancel() {
  if (std::exchange(isSet_, false)) setTimer(handle_, std::chrono::years(100));
}

bool Alarm::takeRing() {
  if (!isSignalled(handleOf(handle_))) return false;
  cancel();
  return true;
}

}  // namespace uit::probe
