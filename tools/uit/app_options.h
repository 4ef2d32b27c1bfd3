#pragma once

#include <uit/failure.h>
#include <uit/settings.h>

#include "common/model/combination.h"
#include "tools/uit/commands.h"

namespace uit::cli {

bool hasDisplay();
void addHostOption(CLI::App& command, std::optional<std::string>& host);
// The one spelling of what --language was given. Throws a Refusal.
std::string languageOfFlag(const std::string& text);

// The flags of each command that starts the app.
struct AppOptions {
  void addTo(CLI::App& command);
  // For a command that is about how the app starts.
  void addWithoutAttachTo(CLI::App& command);
  // Throws a Refusal if they cannot be met.
  void validate() const;
  Settings applyTo(Settings settings) const;
  // The flags, or else what the project sets.
  std::vector<Combination> combinationsFor(const Config& config) const;

  std::string timeout;
  std::string display;
  std::string animations;
  bool headed = false;
  bool demo = false;
  bool attaches = false;
  std::optional<std::string> host;
  std::vector<std::string> languages;
  std::vector<std::string> screens;
  // The command runs the app once for each combination. Any other takes one language and one screen.
  bool sweeps = false;
};

// With all that the failure knows, fit for a terminal.
Refusal refusalFor(const Failure& failure);

// The app comes from `--`, else from the script's `app` line, else from uit.toml. `script` may be null.
Settings settingsFor(const plan::Script* script, const Config& config, const Invocation& invocation);

}  // namespace uit::cli
