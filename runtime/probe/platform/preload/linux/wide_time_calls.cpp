// On a 32-bit system, the stand-ins once more, for programs that are built with a 64-bit time_t.
#if __SIZEOF_LONG__ == 4
#define UIT_WIDE_TIME
#undef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#undef _TIME_BITS
#define _TIME_BITS 64
#include <features.h>
#if defined(__USE_TIME_BITS64) && __TIMESIZE == 32
#include "runtime/probe/platform/preload/linux/time_calls.cpp"
#endif
#endif
