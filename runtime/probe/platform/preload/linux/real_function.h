#pragma once

#include <dlfcn.h>

#include <atomic>

// The function that `name` would be without this library, whose symbol is the given text.
#define UIT_REAL_AS(name, symbol)                                                         \
  ([] {                                                                                   \
    static std::atomic<void*> address;                                                    \
    if (!address.load(std::memory_order_relaxed)) address = uit::preload::nextOf(symbol); \
    return reinterpret_cast<decltype(&(name))>(address.load());                           \
  }())
#define UIT_REAL(name) UIT_REAL_AS(name, #name)

// A 32-bit system has a second symbol for each function that takes a 64-bit time_t.
#if defined(__USE_TIME_BITS64) && __TIMESIZE == 32
#define UIT_TIME_SYMBOL(name, wide) #wide
#else
#define UIT_TIME_SYMBOL(name, wide) #name
#endif
#define UIT_REAL_TIMED(name, wide) UIT_REAL_AS(name, UIT_TIME_SYMBOL(name, wide))

namespace uit::preload {

inline void* nextOf(const char* name) {
  void* address = dlsym(RTLD_NEXT, name);
#ifdef __x86_64__
  // Before version 2.36, glibc gives the oldest pthread_cond_timedwait, which has another layout of the condition.
  if (__builtin_strcmp(name, "pthread_cond_timedwait") == 0 && address == dlvsym(RTLD_NEXT, name, "GLIBC_2.2.5")) {
    return dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
  }
#endif
  return address;
}

}  // namespace uit::preload
