#pragma once

#include "common/system/channel.h"

namespace uit {

// Waking a core that has gone to sleep takes longer than a small step does, above all in a virtual machine. So each
// end of a channel spins for a moment before it waits, for as long as that pays.
class SpinWait {
 public:
  // True as soon as the channel has something to read. False after half a millisecond at most.
  bool forInput(const Channel& channel);

 private:
  // A miss means slow steps, or that the other end needs this core. Each one doubles the number of spins to skip.
  int penalty_ = 0;
  int spinsToSkip_ = 0;
};

}  // namespace uit
