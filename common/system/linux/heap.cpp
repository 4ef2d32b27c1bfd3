#include "common/system/heap.h"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

namespace uit {

void prepareHeap() {
  constexpr int hugePage = 2 << 20;
  constexpr int moreThanIsLeft = 256 << 10;
  ::mallopt(M_TOP_PAD, 3 * hugePage);
  ::mallopt(M_MMAP_THRESHOLD, 2 * hugePage);
  // The heap grows for this block. It is then stretched to the start of a huge page, and never touched.
  static char* filler = static_cast<char*>(std::malloc(moreThanIsLeft));
  const std::size_t pastHugePage = reinterpret_cast<std::uintptr_t>(filler + moreThanIsLeft) % hugePage;
  const std::size_t size = moreThanIsLeft + (hugePage - pastHugePage) % hugePage;
  ::madvise(filler + size, 2 * std::size_t{hugePage}, MADV_HUGEPAGE);
  filler = static_cast<char*>(std::realloc(filler, size));
}

void shareOneHeap() { ::mallopt(M_ARENA_MAX, 1); }

}  // namespace uit
