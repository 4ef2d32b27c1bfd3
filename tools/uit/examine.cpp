// uit inspect, uit doctor and uit init.
#include "runtime/examine/examine.h"
#include "compiler/lint/source_names.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "common/model/paths.h"
#include "common/system/files.h"
#include "runtime/player/player.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/report.h"
#include "runtime/suite/suite.h"
#include "tools/uit/app_options.h"
#include "tools/uit/commands.h"
#include "tools/uit/findings.h"
#include "workbench/console.h"

namespace uit::cli {
namespace {

constexpr const char* firstTestFile = "uitest/first.uit";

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

// With paths from the working folder, so that the project can be moved.
std::string commandInToml(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  for (const std::string& word : command) {
    std::string path = isRooted(word) ? suite::pathWithin(".", word) : word;
    if (path != word && path.find('/') == std::string::npos) path.insert(0, "./");
    words.push_back(nlohmann::json(path).dump());  // A JSON string is a TOML string.
  }
  return fmt::format("command = [{}]\n", fmt::join(words, ", "));
}

// A first test must not take an error box for the app's normal start.
std::string withoutAlerts(const std::string& tree, Driver& driver) {
  driver.lookForOpenAlerts();
  bool hasAlert = false;
  for (const Incident& incident : driver.incidents()) {
    if (incident.kind != IncidentKind::OpenAlert) continue;
    hasAlert = true;
    fmt::print(stderr,
               "warning: the app starts with an error or warning box, so the test fails until that is mended\n  {}\n",
               suite::withVisibleControls(incident.message));
  }
  return hasAlert ? "" : tree;
}

// These rules are notes unless a project asks for more, since they came after a release.
std::string lintInToml() {
  std::string text =
      "# With the app's source, `uit lint` finds what has been renamed.\n# sources = [\"src\"]\n\n[lint]\n";
  for (const Code rule : lint::rulesOfSource) {
    if (kindOf(rule).severity == Severity::Note) text += fmt::format("{} = \"warning\"\n", kindOf(rule).name);
  }
  return text;
}

struct FirstLook {
  std::string test;
  wire::DisplayNeeds needs;
  bool onX11 = false;
};

// Throws Failure.
FirstLook firstLookAt(const Settings& settings) {
  const std::unique_ptr<Driver> driver = makeDriver(settings);
  const std::string tree = awaitScreen(*driver, settings.stepTimeout);
  const std::string sandbox = std::filesystem::path(driver->homeFolder()).parent_path().filename().generic_string();
  return {firstTestOf(withoutAlerts(tree, *driver), sandbox),
          driver->ask(wire::DescribeDisplayNeeds{}, settings.stepTimeout), settings.onX11};
}

std::optional<FirstLook> firstLookOnX11(Settings settings) {
  if (settings.headed || std::exchange(settings.onX11, true)) return std::nullopt;
  try {
    return firstLookAt(settings);
  } catch (const Failure& failure) {
    fmt::print(stderr, "warning: the app seems to need display = \"x11\", but {}\n",
               suite::withVisibleControls(failure.message));
    return std::nullopt;
  }
}

FirstLook firstLookOnWorkingDisplay(const Settings& settings) {
  try {
    const FirstLook look = firstLookAt(settings);
    return look.needs.lacksOpenGl ? firstLookOnX11(settings).value_or(look) : look;
  } catch (const Failure& failure) {
    if (const auto look = mayNeedX11(failure) ? firstLookOnX11(settings) : std::nullopt) return *look;
    throw refusalFor(failure);
  }
}

int initProject(const AppOptions& options, const Invocation& invocation) {
  for (const char* file : {"uit.toml", firstTestFile}) {
    if (std::filesystem::exists(file)) throw Refusal(fmt::format("{} exists already, so nothing was written", file));
  }
  std::string app = "# command = [\"build/my-app\"]\n";
  std::string font = "DejaVu Sans";
  std::string test =
      "# Name your app in uit.toml; `uit inspect` then lists what a step can name.\n\n"
      "test \"A test has a folder of its own\"\n  Write \"Hello\" to the file \"note.txt\"\n"
      "  check the file \"note.txt\" contains \"Hello\"\nend\n";
  if (invocation.app) {
    options.validate();
    suite::handleInterruptions();
    Settings settings = options.applyTo({.command = *invocation.app});
    settings.skipsAnimations = options.animations != "real";
    const FirstLook look = firstLookOnWorkingDisplay(settings);
    test = look.test;
    if (!look.needs.defaultFont.empty()) font = look.needs.defaultFont;
    app = commandInToml(settings.command) + (look.onX11 ? "display = \"x11\"\n" : "");
    if (!settings.host.empty()) app += "host = " + nlohmann::json(settings.host).dump() + "\n";
  }
  app += fmt::format("font = {}\nanimations = \"{}\"\n", nlohmann::json(font).dump(),
                     options.animations.empty() ? "skip" : options.animations);
  replaceFile(firstTestFile, test);
  replaceFile("uit.toml", "tests = [\"uitest\"]\nstrict = true\n" + lintInToml() + "\n[app]\n" + app);
  fmt::print("Wrote uit.toml and {}.\n  uit run       runs the test\n  uit inspect   lists what the app shows\n",
             firstTestFile);
  return Clean;
}

}  // namespace

void addInit(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  CLI::App& command =
      *program.add_subcommand("init", "Write uit.toml and a first test; the app's command may follow --");
  options->addWithoutAttachTo(command);
  command.callback([options, &invocation] { invocation.status = initProject(*options, invocation); });
}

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
