// The heap of Windows takes no such advice.
#include "common/system/heap.h"

namespace uit {

void prepareHeap() {}

void shareOneHeap() {}

}  // namespace uit
