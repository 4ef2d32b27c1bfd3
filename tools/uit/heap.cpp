#include "tools/uit/heap.h"

#include <llvm/Support/Alignment.h>
#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>

namespace uit::cli {

void prepareHeap() {
  constexpr int hugePage = 2 << 20;
  constexpr int moreThanIsLeft = 256 << 10;
  ::mallopt(M_TOP_PAD, 3 * hugePage);
  ::mallopt(M_MMAP_THRESHOLD, 2 * hugePage);
  // The heap grows for this block. It is then stretched to the start of a huge page, and never touched.
  static char* filler = static_cast<char*>(std::malloc(moreThanIsLeft));
  const std::size_t size = moreThanIsLeft + llvm::offsetToAlignedAddr(filler + moreThanIsLeft, llvm::Align(hugePage));
  ::madvise(filler + size, 2 * std::size_t{hugePage}, MADV_HUGEPAGE);
  filler = static_cast<char*>(std::realloc(filler, size));
}

}  // namespace uit::cli
