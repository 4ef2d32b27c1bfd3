// What the system knows about the process that the probe is in.
#pragma once

namespace uit::probe {

// Whether the calling thread is the one that ran main().
bool isFirstThread();

// A function of the preloaded library. Null if a launcher has dropped LD_PRELOAD.
void* findPreloaded(const char* function);

}  // namespace uit::probe
