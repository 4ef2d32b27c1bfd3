#include "tools/uit/app_options.h"

#include <CLI/CLI.hpp>
#include <cstdlib>
#include "runtime/driver/host_command.h"
#include "runtime/player/player.h"
#include "runtime/suite/markup.h"
#include "workbench/recorder.h"

namespace uit::cli {

bool hasDisplay() {
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
  });
}

void addHostOption(CLI::App& command, std::optional<std::string>& host) {
  command.add_option("--host", host, "Run the app on the machine that this command reaches, such as \"ssh pi@panel\"")
      ->type_name("COMMAND");
}

void AppOptions::addTo(CLI::App& command) {
  addWithoutAttachTo(command);
  command.add_flag("--attach", attaches, "Use the app that `uit launch` has started, and leave it running");
}

void AppOptions::addWithoutAttachTo(CLI::App& command) {
  addHostOption(command, host);
  command.add_option("--timeout", timeout, "The time limit of a step, such as 30s")->type_name("DURATION");
  command.add_flag("--headed", headed, "Show the app on your display");
}

void AppOptions::validate() const {
  if (!timeout.empty() && !parseDuration(timeout))
    throw Refusal("--timeout takes a duration, such as 500ms, 30s or 2min");
  if (host) hostCommandIn(*host);
  if (headed && !host && !hasDisplay())
    throw Refusal("--headed needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set");
}

Settings AppOptions::applyTo(Settings settings) const {
  settings.stepTimeout = parseDuration(timeout).value_or(settings.stepTimeout);
  settings.headed = headed || (demo && hasDisplay());
  settings.demo = demo;
  settings.attaches = attaches;
  if (host) settings.host = hostCommandIn(*host);
  return settings;
}

Refusal refusalFor(const Failure& failure) {
  std::string text = failure.message + "\n" + describeDetails(failure);
  text.pop_back();
  return Refusal(suite::withVisibleControls(text));
}

Settings settingsFor(const plan::Script* script, const Config& config, const Invocation& invocation) {
  Settings settings = workbench::settingsOf(config);
  if (invocation.app) {
    settings.command = *invocation.app;
  } else if (script && !script->app.empty()) {
    settings.command = appCommand(*script);
  }
  return settings;
}

}  // namespace uit::cli
