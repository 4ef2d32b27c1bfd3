#pragma once

#include <chrono>

#include "common/system/waiting.h"

namespace uit::probe {

// A timer that runs in real time, also while the app's clock is frozen.
class Alarm {
 public:
  Alarm();

  void ringIn(std::chrono::nanoseconds delay);
  void cancel();
  // Ready from when it rings until takeRing().
  Waitable waitable() const { return {handle_.native()}; }
  bool takeRing();

 private:
  Handle handle_;
  bool isSet_ = false;
};

}  // namespace uit::probe
