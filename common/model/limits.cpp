#include "common/model/limits.h"

#include <uit/value.h>

namespace uit {

void expectWithinLimit(std::size_t weight) {
  if (weight > valueLimit) throw PastLimit(pastValueLimit);
}

}  // namespace uit
