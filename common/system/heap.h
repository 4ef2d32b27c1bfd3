#pragma once

namespace uit {

// A sixth of checking one file would go to the page faults of a heap that grows in small steps. This has it grow in
// large ones, and asks for huge pages at its start. Both are only advice.
void prepareHeap();

// From now on new threads allocate from the one heap, and get none of their own.
void shareOneHeap();

}  // namespace uit
