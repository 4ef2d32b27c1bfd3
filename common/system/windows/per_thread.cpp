#include "common/system/per_thread.h"

#include <windows.h>

#include <memory>
#include <vector>

namespace uit {

void atEndOfThread(void (*call)(void*), void* argument) {
  using Calls = std::vector<std::unique_ptr<void, void (*)(void*)>>;
  static const DWORD slot = ::FlsAlloc([](void* calls) { delete static_cast<Calls*>(calls); });
  if (!::FlsGetValue(slot)) ::FlsSetValue(slot, new Calls);
  static_cast<Calls*>(::FlsGetValue(slot))->emplace_back(argument, call);
}

}  // namespace uit
