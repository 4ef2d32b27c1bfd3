#include <uit/failure.h>

#include <CLI/CLI.hpp>
#include <cstring>

#include "tools/uit/commands.h"

namespace uit::cli {
namespace {

// For a command that starts no app, `--` only ends the options.
std::optional<std::vector<std::string>> takeAppCommand(std::vector<std::string>& arguments, CLI::App& program) {
  static const std::set<std::string> startingAnApp{"run", "init", "inspect", "doctor", "record", "agent"};
  const auto dashes = std::ranges::find(arguments, "--");
  const auto command = std::find_if(arguments.begin(), dashes, [&](const std::string& word) {
    return !program.get_subcommands([&](CLI::App* each) { return each->check_name(word); }).empty();
  });
  if (dashes == arguments.end() || command == dashes || !startingAnApp.contains(*command)) return std::nullopt;
  std::vector<std::string> app = anchorCommand({dashes + 1, arguments.end()}, std::filesystem::current_path());
  if (app.empty()) throw Refusal("the app's command follows --");
  arguments.erase(dashes, arguments.end());
  return app;
}

int runProgram(std::vector<std::string> arguments) {
  Invocation invocation;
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
           addTrace,
           addAgent,
           addExplain,
           addLsp,
       }) {
    add(program, invocation);
  }
  invocation.app = takeAppCommand(arguments, program);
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
