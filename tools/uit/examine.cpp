// uit inspect, uit doctor and uit init.
#include "runtime/examine/examine.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <nlohmann/json.hpp>

#include "runtime/driver/files.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/report.h"
#include "runtime/suite/suite.h"
#include "tools/uit/app_options.h"
#include "tools/uit/loading.h"

namespace uit::cli {
namespace {

constexpr const char* firstTestFile = "uitest/first.uit";

Settings projectSettings(const AppOptions& options, const Invocation& invocation) {
  options.validate();
  suite::handleInterruptions();
  Project project(invocation.configFile);
  return options.applyTo(settingsFor(nullptr, project.workingConfig(), invocation));
}

// Throws a Refusal with all that the failure knows.
std::string screenOf(Driver& driver, const Settings& settings) {
  try {
    return driver.secrets().hide(awaitScreen(driver, settings.stepTimeout));
  } catch (const Failure& failure) {
    std::string text = failure.message;
    for (const std::string& note : failure.notes) text += "\n  " + note;
    throw Refusal(suite::withVisibleControls(text));
  }
}

void printScreen(Driver& driver, const Settings& settings) {
  const std::string tree = screenOf(driver, settings);
  if (tree.empty()) throw Refusal("the app runs, but shows no window");
  fmt::print("{}", suite::withVisibleControls(tree));
}

int inspectAfter(const std::string& place, const AppOptions& options, const Invocation& invocation) {
  const std::size_t colon = place.rfind(':');
  int line = 0;
  const char* end = place.data() + place.size();
  if (colon == std::string::npos || std::from_chars(&place[colon + 1], end, line).ptr != end || line < 1) {
    throw Refusal("--after takes FILE:LINE, such as cart.uit:12");
  }
  options.validate();
  const std::string file = place.substr(0, colon);
  if (std::filesystem::is_directory(file)) throw Refusal(file + " is a folder; --after takes FILE:LINE");
  Project project(invocation.configFile);
  const std::vector<LoadedTest> tests = loadTests(project, {file});
  const LoadedTest* chosen = nullptr;
  for (const LoadedTest& each : tests) {
    if (each.test->line <= line && (chosen == nullptr || each.test->line > chosen->test->line)) chosen = &each;
  }
  if (chosen == nullptr) throw Refusal(fmt::format("line {} of {} is not in a test", line, file));
  if (const int lines = readSource(file)->lineCount(); line > lines)
    throw Refusal(fmt::format("{} has no line {}", file, line));

  Plugins plugins;
  plugins.load(plan::stepsReached(*chosen->script, *chosen->test), chosen->config->plugins);
  suite::handleInterruptions();
  const Settings settings = options.applyTo(settingsFor(chosen->script.get(), *chosen->config, invocation));
  const std::unique_ptr<Driver> driver = makeDriver(settings);
  Client ui(*driver, settings);
  const Outcome outcome = Player(ui, *chosen->script, plugins).play(*chosen->test, {.lastLine = line});
  for (const TestFailure& failure : outcome.failures)
    fmt::print(stderr, "{}", suite::withVisibleControls(describe(failure)));
  // The screen at which the test stopped is just what its author needs to see.
  if (outcome.failures.empty() || !outcome.failures.front().evidence.tree.empty()) printScreen(*driver, settings);
  return outcome.failures.empty() ? Clean : Findings;
}

// With paths from the working folder, so that the project can be moved.
std::string commandInToml(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  for (const std::string& word : command) {
    std::string path = word.starts_with('/') ? suite::pathWithin(".", word) : word;
    if (path != word && path.find('/') == std::string::npos) path.insert(0, "./");
    words.push_back(nlohmann::json(path).dump());  // A JSON string is a TOML string.
  }
  return fmt::format("command = [{}]\n", fmt::join(words, ", "));
}

int initProject(const AppOptions& options, const Invocation& invocation) {
  for (const char* file : {"uit.toml", firstTestFile}) {
    if (std::filesystem::exists(file)) throw Refusal(fmt::format("{} exists already, so nothing was written", file));
  }
  std::string app = "# command = [\"build/my-app\"]\n";
  std::string test =
      "# Name your app in uit.toml; `uit inspect` then lists what a step can name.\n\n"
      "test \"A test has a folder of its own\"\n  Write \"Hello\" to the file \"note.txt\"\n"
      "  check the file \"note.txt\" contains \"Hello\"\nend\n";
  if (invocation.app) {
    options.validate();
    suite::handleInterruptions();
    const Settings settings = options.applyTo({.command = *invocation.app});
    const std::unique_ptr<Driver> driver = makeDriver(settings);
    const std::string tree = screenOf(*driver, settings);
    test = firstTestOf(tree, std::filesystem::path(driver->homeFolder()).parent_path().filename());
    app = commandInToml(settings.command);
  }
  replaceFile(firstTestFile, test);
  replaceFile("uit.toml", "tests = [\"uitest\"]\n\n[app]\n" + app);
  fmt::print("Wrote uit.toml and {}.\n  uit run       runs the test\n  uit inspect   lists what the app shows\n",
             firstTestFile);
  return Clean;
}

}  // namespace

void addInit(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  CLI::App& command =
      *program.add_subcommand("init", "Write uit.toml and a first test; the app's command may follow --");
  options->addTo(command);
  command.callback([options, &invocation] { invocation.status = initProject(*options, invocation); });
}

void addInspect(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  const auto after = std::make_shared<std::string>();
  CLI::App& command =
      *program.add_subcommand("inspect", "Print the app's screen as targets; its command may follow --");
  command.add_option("--after", *after, "First run a test up to and including this line")->type_name("FILE:LINE");
  options->addTo(command);
  command.callback([options, after, &invocation] {
    if (after->empty()) {
      const Settings settings = projectSettings(*options, invocation);
      printScreen(*makeDriver(settings), settings);
    } else {
      invocation.status = inspectAfter(*after, *options, invocation);
    }
  });
}

void addDoctor(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  CLI::App& command = *program.add_subcommand("doctor", "Say why an app cannot be driven; its command may follow --");
  options->addTo(command);
  command.callback([options, &invocation] { invocation.status = runDoctor(projectSettings(*options, invocation)); });
}

}  // namespace uit::cli
