#pragma once

#include <cstdint>
#include <vector>

#include "common/system/process_table.h"
#include "runtime/driver/waiting.h"

namespace uit {

// Tells an app that is slow to start from one that will never load the probe, by the libraries it has loaded and by
// whether it is doing anything. A Qt 6 app that is hard at work gets a minute, however short the steps' time limit.
class StartWatch {
 public:
  explicit StartWatch(Duration timeout);

  Deadline nextLook() const { return nextLook_; }
  // Throws an APP_ERROR that names the cause once there is no point in waiting.
  void look(const std::vector<ProcessState>& processes);

 private:
  Duration timeout_;
  Deadline began_ = deadlineIn({});
  Deadline lastWork_ = began_;
  Deadline nextLook_;
  std::uint64_t ticks_ = 0;
};

}  // namespace uit
