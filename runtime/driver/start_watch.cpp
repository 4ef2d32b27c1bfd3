#include "runtime/driver/start_watch.h"

#include <algorithm>

#include "runtime/driver/installation.h"

namespace uit {
namespace {

using namespace std::chrono_literals;

constexpr Duration lookInterval = 250ms;

// How far the app has come, in the order in which it gets there.
enum class Loaded { NoQt, Qt5, Qt6Core, Qt6Gui, Platform, Probe };

Loaded furthestLoaded(const std::vector<ProcessState>& processes) {
  Loaded furthest = Loaded::NoQt;
  for (const ProcessState& process : processes) {
    for (const std::string& file : mappedFiles(process.id)) {
      for (const auto& [name, loaded] : {std::pair{"/libQt5Gui", Loaded::Qt5},
                                         {"/libQt6Core", Loaded::Qt6Core},
                                         {"/libQt6Gui", Loaded::Qt6Gui},
                                         {"/platforms/libq", Loaded::Platform},
                                         {"/libuit_probe", Loaded::Probe}}) {
        if (file.find(name) != std::string::npos) furthest = std::max(furthest, loaded);
      }
      if (furthest == Loaded::Qt5) return furthest;
    }
  }
  return furthest;
}

Failure neverLoaded(Loaded loaded) {
  const auto failure = [](const std::string& cause, std::string advice) {
    return Failure(Reason::AppError, "the app never loaded the probe: " + cause,
                   {std::move(advice), "`uit doctor` says more about an app that cannot be driven"});
  };
  const std::string patience = "if it only needs longer, begin the test with `Start the app within 1 min`";
  switch (loaded) {
    case Loaded::NoQt: return failure("it is not a Qt 6 app, or its Qt is linked statically", patience);
    case Loaded::Qt5: return failure("it uses Qt 5", "uit drives Qt 6 apps only");
    case Loaded::Qt6Core: return failure("it uses Qt 6 but has no user interface", patience);
    case Loaded::Qt6Gui: return failure("it has not made its QApplication", patience);
    case Loaded::Platform:
      return failure("its Qt did not take the plugin in " + probeFolder() + "/plugins",
                     "the app's Qt must be no older than the probe's, and a launcher must keep QT_PLUGIN_PATH");
    case Loaded::Probe: break;
  }
  return {Reason::AppError, "the app hangs as it starts: it has not reached its event loop", {patience}};
}

}  // namespace

StartWatch::StartWatch(Duration timeout)
    : timeout_(std::clamp<Duration>(timeout, 2s, 24h)), nextLook_(deadlineIn(lookInterval)) {}

void StartWatch::look(const std::vector<ProcessState>& processes) {
  nextLook_ = deadlineIn(lookInterval);
  std::uint64_t ticks = 0;
  bool working = false;
  for (const ProcessState& process : processes) {
    ticks += process.processorTicks;
    working = working || process.working;
  }
  if (std::exchange(ticks_, ticks) != ticks || working) lastWork_ = deadlineIn({});

  const Loaded loaded = furthestLoaded(processes);
  // A lone process without Qt that does nothing is not waiting for a child to become the app.
  const bool hopeless = loaded == Loaded::Platform || (loaded < Loaded::Qt6Gui && processes.size() == 1);
  const Duration idleLimit = hopeless ? std::max<Duration>(timeout_ / 3, 1s) : timeout_;
  const bool promising = loaded == Loaded::Qt6Gui || loaded == Loaded::Probe;
  const Duration limit = std::max<Duration>(timeout_, promising ? 60s : 10s);
  if (loaded == Loaded::Qt5 || hasPassed(lastWork_ + idleLimit) || hasPassed(began_ + limit)) throw neverLoaded(loaded);
}

}  // namespace uit
