#include "common/system/spin_wait.h"

#include <algorithm>

namespace uit {

bool SpinWait::forInput(const Channel& channel) {
  constexpr std::chrono::microseconds longest{500};
  constexpr int greatestPenalty = 255;
  if (spinsToSkip_-- > 0) return false;
  const auto end = realTime() + longest;
  while (!channel.isReadable() && realTime() < end) continue;
  const bool missed = realTime() >= end;
  penalty_ = missed ? std::min(2 * penalty_ + 1, greatestPenalty) : std::max(penalty_ - 1, 0);
  spinsToSkip_ = missed ? penalty_ : 0;
  return !missed;
}

}  // namespace uit
