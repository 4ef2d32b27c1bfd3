#pragma once

#include <cstdint>
#include <vector>

#include "common/system/process_table.h"
#include "runtime/driver/waiting.h"

namespace uit {

// How far an app has come on its way to the probe, by the libraries that it has loaded.
enum class Loaded { NoQt, Qt5, Qt6Core, Qt6Gui, Platform, Probe };

Loaded furthestLoaded(const std::set<std::string>& libraries);
Loaded furthestLoaded(const std::vector<ProcessState>& processes);

// Tells an app that is slow to start from one that will never load the probe, by the libraries it has loaded and by
// whether it is doing anything. A Qt 6 app that is hard at work gets a minute, however short the steps' time limit.
class StartWatch {
 public:
  explicit StartWatch(Duration timeout, Deadline now = deadlineIn({}));

  Deadline nextLook() const { return nextLook_; }
  // Throws an APP_ERROR that names the cause once there is no point in waiting.
  void look(const std::vector<ProcessState>& processes) { look(processes, furthestLoaded(processes), deadlineIn({})); }
  void look(const std::vector<ProcessState>& processes, Loaded loaded, Deadline now);

 private:
  Duration timeout_;
  Deadline began_;
  Deadline lastWork_;
  Deadline nextLook_;
  std::uint64_t ticks_ = 0;
};

}  // namespace uit
