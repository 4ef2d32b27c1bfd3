#include <uit/failure.h>

#include <CLI/CLI.hpp>
#include <cstring>

#include "common/system/heap.h"
#include "common/system/this_process.h"
#include "tools/uit/commands.h"

namespace uit::cli {
namespace {

struct Command {
  std::string_view name;
  void (*add)(CLI::App& program, Invocation& invocation);
  // For the others, `--` only ends the options.
  bool takesApp = false;
};

constexpr Command commands[] = {
    {"check", addCheck},
    {"lint", addLint},
    {"fmt", addFormat},
    {"compile", addCompile},
    {"run", addRun, true},
    {"shell", addShell, true},
    {"merge", addMerge},
    {"init", addInit, true},
    {"inspect", addInspect, true},
    {"doctor", addDoctor, true},
    {"launch", addLaunch, true},
    {"completion", addCompletion},
    {"vocabulary", addVocabulary},
    {"fold", addFold},
    {"record", addRecord, true},
    {"trace", addTrace},
    {"agent", addAgent, true},
    {"explain", addExplain},
    {"lsp", addLsp},
    {"dap", addDap},
};

const Command* commandIn(const std::vector<std::string>& arguments) {
  const std::size_t place = arguments.empty()            ? 0
                            : arguments[0] == "--config" ? 2
                                                         : arguments[0].starts_with("--config=");
  if (place >= arguments.size()) return nullptr;
  const Command* found = std::ranges::find(commands, arguments[place], &Command::name);
  return found == std::end(commands) ? nullptr : found;
}

std::optional<std::vector<std::string>> takeApp(std::vector<std::string>& arguments) {
  const auto dashes = std::ranges::find(arguments, "--");
  if (dashes == arguments.end()) return std::nullopt;
  std::vector<std::string> app = anchorCommand({dashes + 1, arguments.end()}, std::filesystem::current_path());
  if (app.empty()) throw Refusal("the app's command follows --");
  arguments.erase(dashes, arguments.end());
  return app;
}

int runProgram(std::vector<std::string> arguments) {
  Invocation invocation{.arguments = arguments};
  CLI::App program("Tests Qt apps in the words of their own domain.", "uit");
  program.fallthrough();
  program.allow_windows_style_options(false);
  program.require_subcommand(0, 1);
  program.set_version_flag("--version", "uit " UIT_VERSION);
  program.add_option("--config", invocation.configFile, "The uit.toml to use, in place of the nearest one")
      ->type_name("FILE");
  // Describing every command would slow each start. Only help and completion need them all.
  const Command* named = commandIn(arguments);
  for (const Command& command : commands) {
    if (!named || named == &command || named->add == addCompletion) command.add(program, invocation);
  }
  if (named && named->takesApp) invocation.app = takeApp(arguments);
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
  uit::prepareStandardStreams();
  uit::prepareHeap();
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
