#include "runtime/driver/start_watch.h"

#include <algorithm>

#include "common/system/conventions.h"
#include "runtime/driver/installation.h"

namespace uit {
namespace {

using namespace std::chrono_literals;

constexpr Duration lookInterval = 250ms;

bool lacksQt6Gui(Loaded loaded) { return loaded == Loaded::NoQt || loaded == Loaded::Qt5 || loaded == Loaded::Qt6Core; }

Failure neverLoaded(Loaded loaded) {
  const auto failure = [](const std::string& cause, std::string advice) {
    return Failure(Reason::AppError, "the app never loaded the probe: " + cause, {std::move(advice)});
  };
  const std::string patience = "if it only needs longer, begin the test with `Start the app within 1 min`";
  switch (loaded) {
    case Loaded::NoQt: return failure("it is not a Qt 6 app, or its Qt is linked statically", patience);
    case Loaded::Qt5: return failure("it uses Qt 5", "uit drives Qt 6 apps only");
    case Loaded::Qt6Core: return failure("it uses Qt 6 but has no user interface", patience);
    case Loaded::Qt6Gui: return failure("it has not made its QApplication", patience);
    case Loaded::Platform:
      return failure(
          "its Qt did not take the plugin in " + probeFolder() + "/plugins",
          onWindows
              ? "the app's Qt must be no older than the probe's and of the same compiler, and a launcher must be 64-bit"
              : "the app's Qt must be no older than the probe's, and a launcher must keep QT_PLUGIN_PATH or "
                "LD_PRELOAD");
    case Loaded::Probe: break;
  }
  return {Reason::AppError, "the app hangs as it starts: it has not reached its event loop", {patience}};
}

}  // namespace

Loaded furthestLoaded(const std::set<std::string>& libraries) {
  // The first of these that is loaded decides.
  for (const auto& sign : {std::pair<std::string, Loaded>{"/libuit_probe", Loaded::Probe},
                           {"/" + qtFileName("Qt5Gui"), Loaded::Qt5},
                           {"/platforms/" + qtFileName("q"), Loaded::Platform},
                           {"/" + qtFileName("Qt6Gui"), Loaded::Qt6Gui},
                           {"/" + qtFileName("Qt6Core"), Loaded::Qt6Core}}) {
    const auto isIt = [&](const std::string& library) { return library.find(sign.first) != std::string::npos; };
    if (std::ranges::any_of(libraries, isIt)) return sign.second;
  }
  return Loaded::NoQt;
}

Loaded furthestLoaded(const std::vector<ProcessState>& processes) {
  std::set<std::string> libraries;
  for (const ProcessState& process : processes) libraries.merge(mappedFiles(process.id));
  return furthestLoaded(libraries);
}

StartWatch::StartWatch(Duration timeout, Deadline now)
    : timeout_(std::clamp<Duration>(timeout, 2s, 24h)), began_(now), lastWork_(now), nextLook_(now + lookInterval) {}

void StartWatch::look(const std::vector<ProcessState>& processes, Loaded loaded, Deadline now) {
  nextLook_ = now + lookInterval;
  std::uint64_t ticks = 0;
  bool working = false;
  for (const ProcessState& process : processes) {
    ticks += process.processorTicks;
    working = working || process.working;
  }
  if (std::exchange(ticks_, ticks) != ticks || working) lastWork_ = now;

  // A lone process without Qt that does nothing is not waiting for a child to become the app.
  const bool hopeless = loaded == Loaded::Platform || (lacksQt6Gui(loaded) && processes.size() == 1);
  const Duration idleLimit = hopeless ? std::max<Duration>(timeout_ / 3, 1s) : timeout_;
  const bool promising = loaded == Loaded::Qt6Gui || loaded == Loaded::Probe;
  const Duration limit = std::max<Duration>(timeout_, promising ? 60s : 10s);
  if (loaded == Loaded::Qt5 || now >= lastWork_ + idleLimit || now >= began_ + limit) throw neverLoaded(loaded);
}

}  // namespace uit
