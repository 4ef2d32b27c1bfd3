#pragma once

#include <uit/settings.h>

#include "tools/uit/commands.h"

namespace uit::cli {

bool hasDisplay();

// The flags of each command that starts the app.
struct AppOptions {
  void addTo(CLI::App& command);
  // Throws a Refusal if they cannot be met.
  void validate() const;
  Settings applyTo(Settings settings) const;

  std::string timeout;
  bool headed = false;
  bool demo = false;
};

}  // namespace uit::cli
