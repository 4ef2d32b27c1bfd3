// uit launch.
#include <CLI/CLI.hpp>

#include "runtime/driver/launches.h"
#include "tools/uit/commands.h"

namespace uit::cli {

void addLaunch(CLI::App& program, Invocation& invocation) {
  CLI::App& command =
      *program.add_subcommand("launch", "Start the app for --attach, in your own environment; its command follows --");
  command.callback([&invocation] {
    const std::vector<std::string> app =
        invocation.app ? *invocation.app : Project(invocation.configFile).workingConfig().command;
    if (app.empty()) throw Refusal("no app is named: its command follows --, or is under [app] in uit.toml");
    launchWithProbe(app);
  });
}

}  // namespace uit::cli
