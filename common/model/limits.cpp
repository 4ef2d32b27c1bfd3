#include "common/model/limits.h"

#include <uit/value.h>

namespace uit {

void expectWithinLimit(std::size_t weight) {
  if (weight > valueLimit) throw PastLimit("this value is over the limit of 16 MiB");
}

}  // namespace uit
