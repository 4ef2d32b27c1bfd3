#include "common/system/clock.h"

#include "common/system/windows/native.h"

namespace uit {

std::chrono::steady_clock::time_point realTime() {
  // The preloaded library may stand in for the function that has the usual name.
  static auto* const readCounter =
      exportOf<decltype(::QueryPerformanceCounter)>(::GetModuleHandleW(L"ntdll.dll"), "RtlQueryPerformanceCounter");
  LARGE_INTEGER ticks{};
  LARGE_INTEGER perSecond{};
  readCounter(&ticks);
  ::QueryPerformanceFrequency(&perSecond);
  return std::chrono::steady_clock::time_point(
      std::chrono::seconds(ticks.QuadPart / perSecond.QuadPart) +
      std::chrono::nanoseconds(ticks.QuadPart % perSecond.QuadPart * std::nano::den / perSecond.QuadPart));
}

}  // namespace uit
