#include "common/system/cores.h"

#include <windows.h>

#include <bit>
#include <thread>

namespace uit {

unsigned coreCount() {
  DWORD_PTR own = 0;
  DWORD_PTR all = 0;
  ::GetProcessAffinityMask(::GetCurrentProcess(), &own, &all);
  // A mask holds 64 cores at most.
  return own == all ? ::GetActiveProcessorCount(ALL_PROCESSOR_GROUPS) : std::popcount(own);
}

struct OtherCore::Thread : std::thread {
  using thread::thread;
};

OtherCore::OtherCore(void (*work)()) : thread_(coreCount() > 1 ? std::make_unique<Thread>(work) : nullptr) {}

OtherCore::~OtherCore() {
  if (thread_) thread_->join();
}

}  // namespace uit
