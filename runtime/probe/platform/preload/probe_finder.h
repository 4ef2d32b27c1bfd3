#pragma once

#include "runtime/probe/platform/preload/exported.h"

// Loads the probe, and gives this function of it or null. A breakpoint may be reached before Qt has loaded the probe,
// so <uit/breakpoint.h> asks here.
UIT_PRELOAD_EXPORT void* uitProbeFunction(const char* name);
