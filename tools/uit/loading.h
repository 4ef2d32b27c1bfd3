// From paths to tests that are ready to play.
#pragma once

#include <uit/settings.h>

#include "runtime/player/player.h"
#include "tools/uit/commands.h"

namespace uit::cli {

struct LoadedTest {
  std::shared_ptr<const plan::Script> script;
  const plan::Test* test;
  const Config* config;
};

// Prints the diagnostics of the scripts and recordings, and throws a Refusal if one is an error. A vocabulary's errors
// count only where a test uses the step.
std::vector<LoadedTest> loadTests(Project& project, const std::vector<std::string>& paths);
// Throws a Failure that names a plugin which is missing or stale.
void loadPlugins(Plugins& plugins, const LoadedTest& test);
// The app comes from `--`, else from the script's `app` line, else from uit.toml. `script` may be null.
Settings settingsFor(const plan::Script* script, const Config& config, const Invocation& invocation);

}  // namespace uit::cli
