#include "common/system/per_thread.h"

#include <memory>
#include <vector>

namespace uit {

void atEndOfThread(void (*call)(void*), void* argument) {
  thread_local std::vector<std::unique_ptr<void, void (*)(void*)>> calls;
  calls.emplace_back(argument, call);
}

}  // namespace uit
