#include <uit/failure.h>

#include <CLI/CLI.hpp>
#include <cstring>

#include "tools/uit/commands.h"

namespace uit::cli {
namespace {

int runProgram(std::vector<std::string> arguments) {
  Invocation invocation;
  if (const auto dashes = std::ranges::find(arguments, "--"); dashes != arguments.end()) {
    invocation.app = anchorCommand({dashes + 1, arguments.end()}, std::filesystem::current_path());
    arguments.erase(dashes, arguments.end());
    if (invocation.app->empty()) throw Refusal("the app's command follows --");
  }
  CLI::App program("Tests Qt apps in the words of their own domain.", "uit");
  program.fallthrough();
  program.require_subcommand(0, 1);
  program.set_version_flag("--version", "uit " UIT_VERSION);
  program.add_option("--config", invocation.configFile, "The uit.toml to use, in place of the nearest one")
      ->type_name("FILE");
  for (const auto add : {
           addCheck,
           addLint,
           addFormat,
           addCompile,
           addRun,
           addMerge,
           addInit,
           addInspect,
           addDoctor,
           addCompletion,
           addVocabulary,
           addFold,
           addRecord,
           addAgent,
           addExplain,
           addLsp,
       }) {
    add(program, invocation);
  }
  try {
    std::ranges::reverse(arguments);
    program.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? Clean : CouldNot;
  }
  if (!program.get_subcommands().empty()) return invocation.status;
  std::fputs(program.help().c_str(), stderr);
  return CouldNot;
}

}  // namespace
}  // namespace uit::cli

int main(int count, char** arguments) {
  try {
    const int status = uit::cli::runProgram({arguments + 1, arguments + count});
    if (std::fflush(stdout) != 0 && errno != EPIPE)
      throw uit::Refusal(std::string("cannot write the output: ") + std::strerror(errno));
    return status;
  } catch (const std::exception& error) {
    std::fflush(stdout);
    fmt::print(stderr, "uit: error: {}\n", error.what());
    return uit::cli::CouldNot;
  }
}
