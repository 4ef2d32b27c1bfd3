// What the preloaded library and the probe agree on. With no hooks set, the library changes nothing.
#pragma once

#include "runtime/probe/platform/preload/exported.h"

// Each says whether it has answered; if not, Qt's own function runs.
struct UitDragHooks {
  bool (*exec)(void* drag, int supportedActions, int defaultAction, int* action);
  bool (*source)(void** source);
  bool (*target)(const void* drag, void** target);
};

// False if the app's Qt has those functions under other symbols, so that the library cannot stand in for them.
UIT_PRELOAD_EXPORT bool uitSetDragHooks(const UitDragHooks* hooks);
