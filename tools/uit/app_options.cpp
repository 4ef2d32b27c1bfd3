#include "tools/uit/app_options.h"

#include <CLI/CLI.hpp>
#include <cstdlib>

#include "common/system/conventions.h"
#include "runtime/driver/host_command.h"
#include "runtime/player/player.h"
#include "runtime/suite/markup.h"
#include "workbench/recorder.h"

namespace uit::cli {

bool hasDisplay() {
  return onWindows ||
         std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, [](const char* name) {
           const char* value = std::getenv(name);
           return value != nullptr && *value != '\0';
         });
}

std::string languageOfFlag(const std::string& text) {
  if (const std::optional<std::string> language = languageIn(text)) return *language;
  throw Refusal(fmt::format("--language takes {}, not {}", languageForm, spellText(text)));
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
  command.add_option("--language", languages, "The app's UI language, such as de, or pseudo")
      ->type_name("CODE")
      ->allow_extra_args(false);
  command.add_option("--screen", screens, "The app's screen, such as 800x480, or 800x480@2 with a scale")
      ->type_name("SIZE")
      ->allow_extra_args(false);
  command.add_option("--timeout", timeout, "The time limit of a step, such as 30s")->type_name("DURATION");
  command.add_option("--display", display, "Where the app shows unless it is headed; x11 has OpenGL")
      ->check(CLI::IsMember({"offscreen", "x11"}));
  command.add_option("--animations", animations, "Whether finite animations take their time")
      ->check(CLI::IsMember({"real", "skip"}));
  command.add_flag("--headed", headed, "Show the app on your display");
}

void AppOptions::validate() const {
  if (!timeout.empty() && !parseDuration(timeout))
    throw Refusal("--timeout takes a duration, such as 500ms, 30s or 2min");
  if (!sweeps && combinationsFor({}).size() > 1)
    throw Refusal("this command starts the app once, so it takes one --language and one --screen");
  if (!combinationsFor({}).front().screen.empty() && (headed || (demo && hasDisplay())))
    throw Refusal("--screen cannot change your own display, where --headed and --demo show the app");
  if (host) hostCommandIn(*host);
  if (headed && !host && !hasDisplay())
    throw Refusal("--headed needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set");
}

std::vector<Combination> AppOptions::combinationsFor(const Config& config) const {
  std::vector<std::string> codes = languages.empty() ? config.languages : languages;
  std::ranges::transform(codes, codes.begin(), languageOfFlag);
  // On the user's display, the project's screens cannot be had.
  std::vector<std::string> sizes = screens.empty() && !headed && !(demo && hasDisplay()) ? config.screens : screens;
  for (std::string& text : sizes) {
    const std::optional<std::string> size = screenIn(text);
    if (!size) throw Refusal(fmt::format("--screen takes {}, not {}", screenForm, spellText(text)));
    text = *size;
  }
  return combinationsOf(codes, sizes);
}

Settings AppOptions::applyTo(Settings settings) const {
  if (!sweeps) {
    const Combination only = combinationsFor({}).front();
    settings.language = only.language;
    settings.screen = only.screen;
  }
  settings.stepTimeout = parseDuration(timeout).value_or(settings.stepTimeout);
  settings.headed = headed || (demo && hasDisplay());
  settings.demo = demo;
  settings.attaches = attaches;
  if (host) settings.host = hostCommandIn(*host);
  if (!display.empty()) settings.onX11 = display == "x11";
  if (!animations.empty()) settings.skipsAnimations = animations == "skip";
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
