// uit inspect and uit doctor.
#include "runtime/examine/examine.h"

#include <CLI/CLI.hpp>

#include "runtime/player/player.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/suite.h"
#include "tools/uit/app_options.h"
#include "tools/uit/commands.h"
#include "tools/uit/findings.h"
#include "workbench/console.h"

namespace uit::cli {
namespace {

Settings projectSettings(const AppOptions& options, const Invocation& invocation) {
  options.validate();
  suite::handleInterruptions();
  Project project(invocation.configFile);
  return options.applyTo(settingsFor(nullptr, project.workingConfig(), invocation));
}

std::string screenOf(Driver& driver, const Settings& settings) {
  try {
    return driver.secrets().hide(awaitScreen(driver, settings.stepTimeout));
  } catch (const Failure& failure) {
    throw refusalFor(failure);
  }
}

struct InspectOptions {
  AppOptions app;
  std::string after;
  std::string part;
  bool details = false;
};

// The target of --in may use the script's constants.
void printScreen(Driver& driver, const Settings& settings, const plan::Script& script, const InspectOptions& options) {
  std::string tree = screenOf(driver, settings);
  if (tree.empty()) throw Refusal("the app runs, but shows no window");
  try {
    workbench::Scope scope{check::unitOf(script), folderOf(script.file)};
    if (!options.part.empty() || options.details)
      tree = workbench::Console(driver, settings, script, {}).inspect(options.part, options.details, scope);
  } catch (const Failure& failure) {
    throw refusalFor(failure);
  }
  fmt::print("{}", suite::withVisibleControls(tree));
}

int inspectAtStart(const InspectOptions& options, const Invocation& invocation) {
  const Settings settings = projectSettings(options.app, invocation);
  const std::string folder = std::filesystem::current_path().generic_string();
  std::vector<std::string> leftOut;
  const check::LibraryPtr library = options.part.empty()
                                        ? std::make_shared<check::Library>(std::vector<SourcePtr>())
                                        : Project(invocation.configFile).libraryOf(folder + "/shell.uit");
  printScreen(*makeDriver(settings), settings, *workbench::scriptUsingAll(library, folder, {}, leftOut), options);
  return Clean;
}

int inspectAfter(const InspectOptions& options, const Invocation& invocation) {
  const auto [path, number] = llvm::StringRef(options.after).rsplit(':');
  int line = 0;
  if (number.getAsInteger(10, line) || line < 1) throw Refusal("--after takes FILE:LINE, such as cart.uit:12");
  options.app.validate();
  const std::string file = path.str();
  if (std::filesystem::is_directory(file)) throw Refusal(file + " is a folder; --after takes FILE:LINE");
  Project project(invocation.configFile);
  const check::Checked checked = project.checkFiles(project.expand({file})).front();
  printDiagnostics(checked.diagnostics);
  if (hasErrors(checked.diagnostics)) throw Refusal("no test was run, as not all of them compile");
  const plan::Test* test = nullptr;
  for (const plan::Test& each :
       checked.plan ? llvm::ArrayRef<plan::Test>(checked.plan->tests) : llvm::ArrayRef<plan::Test>()) {
    if (each.line <= line && (test == nullptr || each.line > test->line)) test = &each;
  }
  if (test == nullptr) throw Refusal(fmt::format("line {} of {} is not in a test", line, file));
  if (line > checked.file->lineCount()) throw Refusal(fmt::format("{} has no line {}", file, line));

  const Config& config = project.configOf(file);
  Plugins plugins;
  plugins.load(plan::stepsReached(*checked.plan, *test), config.plugins);
  suite::handleInterruptions();
  const Settings settings = options.app.applyTo(settingsFor(checked.plan.get(), config, invocation));
  const std::unique_ptr<Driver> driver = makeDriver(settings);
  Client ui(*driver, settings);
  const Outcome outcome = Player(ui, *checked.plan, plugins).playPart(*test, line);
  for (const TestFailure& failure : outcome.failures)
    fmt::print(stderr, "{}", suite::withVisibleControls(describe(failure)));
  // The screen at which the test stopped is just what its author needs to see.
  if (outcome.failures.empty() || !outcome.failures.front().evidence.tree.empty())
    printScreen(*driver, settings, *checked.plan, options);
  return outcome.failures.empty() ? Clean : Findings;
}

}  // namespace

void addInspect(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<InspectOptions>();
  CLI::App& command =
      *program.add_subcommand("inspect", "Print the app's screen as targets; its command may follow --");
  command.add_option("--after", options->after, "First run a test up to and including this line")
      ->type_name("FILE:LINE");
  command.add_option("--in", options->part, "Print just this part of the screen, in full")->type_name("TARGET");
  command.add_flag("--details", options->details, "Add each element's class, properties, methods and model roles");
  options->app.addTo(command);
  command.callback([options, &invocation] {
    invocation.status = (options->after.empty() ? inspectAtStart : inspectAfter)(*options, invocation);
  });
}

void addDoctor(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  CLI::App& command = *program.add_subcommand("doctor", "Say why an app cannot be driven; its command may follow --");
  options->addWithoutAttachTo(command);
  command.callback([options, &invocation] { invocation.status = runDoctor(projectSettings(*options, invocation)); });
}

}  // namespace uit::cli
