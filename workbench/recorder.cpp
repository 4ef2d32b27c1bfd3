#include "workbench/recorder.h"

#include <atomic>

#include "common/system/end_requests.h"
#include "common/system/this_process.h"
#include "runtime/driver/host_command.h"
#include "runtime/driver/waiting.h"
#include "workbench/operations.h"

namespace uit::workbench {
namespace {

std::atomic<int> interruptions = 0;

Settings recorderSettings(const RecorderOptions& options) {
  onEachEndRequest([] {
    // `timeout` sends one request twice.
    if (++interruptions > 2) interruptDrivers();
  });
  Settings settings = settingsOf(Project(options.configFile).configOf(options.output));
  if (!options.command.empty()) settings.command = options.command;
  settings.headed = true;
  settings.attaches = options.attaches;
  if (options.host) settings.host = hostCommandIn(*options.host);
  settings.language = ownEnvironment()[recordedLanguageVariable];
  return settings;
}

}  // namespace

Settings settingsOf(const Config& config) {
  Settings settings{.command = config.command, .environment = config.environment};
  settings.stepTimeout = config.stepTimeout.value_or(settings.stepTimeout);
  settings.testTimeout = config.testTimeout.value_or(settings.testTimeout);
  settings.incidents = config.incidents;
  settings.onX11 = config.onX11;
  settings.font = config.font;
  settings.skipsAnimations = config.skipsAnimations;
  settings.killsApp = config.killsApp;
  settings.host = config.host;
  settings.adapters = config.adapters;
  settings.sources = config.sources;
  return settings;
}

Recorder::Recorder(const RecorderOptions& options)
    : bench_(options.configFile, recorderSettings(options), options.output, options.timed),
      listener_(socketOf(bench_.config())) {
  bench_.poll();
  if (!listener_) fmt::print(stderr, "uit: note: an agent is already running for this project, so none can join\n");
  fmt::print(stderr, "Recording to {}. Close the app or press Ctrl+C to finish.\n", options.output);
}

bool Recorder::turn(Duration patience) {
  listener_.serve(patience, [&](const std::string& request, Waitable cancellation) {
    stopped_ = isStopRequest(request);
    return stopped_ ? std::string(R"({"ok":true})") : answerTo(bench_, request, cancellation);
  });
  bench_.poll();
  return !stopped_ && interruptions == 0 && !bench_.ending();
}

int Recorder::finish() {
  listener_.close();
  bench_.poll();
  bench_.poll(true);
  bench_.save(bench_.output());
  const std::size_t count = bench_.draft().rows().size();
  const bool written = count > 0 || kindOfFile(bench_.output()) != FileKind::Recording;
  fmt::print("{}: {} {}{}\n", bench_.output(), count, count == 1 ? "step" : "steps",
             written ? "" : ", so nothing was written");
  const std::optional<Workbench::Ending> ending = bench_.ending();
  if (!ending || !ending->crashed) return 0;
  fmt::print(stderr, "uit: {}; the recording holds every step up to then\n", ending->words);
  return 1;
}

}  // namespace uit::workbench
