#include "compiler/check/other_core.h"

#include <sched.h>

namespace uit::check {

OtherCore::OtherCore(void (*work)()) : work_(work) {
  cpu_set_t others{};
  ::sched_getaffinity(0, sizeof others, &others);
  CPU_CLR(::sched_getcpu(), &others);
  pthread_attr_t attributes{};
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setaffinity_np(&attributes, sizeof others, &others);
  const auto run = [](void* self) -> void* {
    static_cast<OtherCore*>(self)->work_();
    return nullptr;
  };
  if (pthread_t thread{}; ::pthread_create(&thread, &attributes, run, this) == 0) thread_ = thread;
  ::pthread_attr_destroy(&attributes);
}

OtherCore::~OtherCore() {
  if (thread_) ::pthread_join(*thread_, nullptr);
}

}  // namespace uit::check
