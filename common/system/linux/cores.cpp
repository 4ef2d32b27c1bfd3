#include "common/system/cores.h"

#include <pthread.h>
#include <sched.h>

namespace uit {

unsigned coreCount() {
  cpu_set_t cores{};
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

struct OtherCore::Thread {
  void (*work)();
  pthread_t id;
};

OtherCore::OtherCore(void (*work)()) : thread_(new Thread{work, {}}) {
  cpu_set_t others{};
  ::sched_getaffinity(0, sizeof others, &others);
  CPU_CLR(::sched_getcpu(), &others);
  pthread_attr_t attributes{};
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
  const auto run = [](void* thread) -> void* {
    static_cast<Thread*>(thread)->work();
    return nullptr;
  };
  if (::pthread_create(&thread_->id, &attributes, run, thread_.get()) != 0) thread_.reset();
  ::pthread_attr_destroy(&attributes);
}

OtherCore::~OtherCore() {
  if (thread_) ::pthread_join(thread_->id, nullptr);
}

}  // namespace uit
