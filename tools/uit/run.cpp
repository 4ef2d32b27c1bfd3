#include <CLI/CLI.hpp>

#include "runtime/suite/suite.h"
#include "tools/uit/loading.h"

namespace uit::cli {
namespace {

struct RunOptions {
  std::vector<std::string> paths;
  std::string name;
  std::string timeout;
  bool headed = false;
  bool list = false;
  suite::Options suite;
};

int runTests(const RunOptions& options, const Invocation& invocation) {
  const std::optional<Duration> timeout = parseDuration(options.timeout);
  if (!timeout && !options.timeout.empty()) throw Refusal("--timeout takes a duration, such as 500ms, 30s or 2min");
  Project project(invocation.configFile);
  std::vector<LoadedTest> tests = loadTests(project, options.paths);
  std::erase_if(tests,
                [&](const LoadedTest& each) { return each.test->title.find(options.name) == std::string::npos; });
  if (tests.empty()) throw Refusal("no test is selected");
  suite::Suite suite{.projectFolder = project.workingConfig().folder};
  Plugins plugins;
  for (const LoadedTest& each : tests) {
    if (options.list) fmt::print("{}:{}: {}\n", each.script->file, each.test->line, each.test->title);
    suite.tests.push_back({each.test->title, each.script->file, each.test->line, each.test->tags});
  }
  if (options.list) return Clean;
  for (const LoadedTest& each : tests) loadPlugins(plugins, each);
  suite.settingsOf = [&](std::size_t index) {
    Settings settings = settingsFor(tests[index].script.get(), *tests[index].config, invocation);
    settings.stepTimeout = timeout.value_or(settings.stepTimeout);
    settings.headed = options.headed;
    return settings;
  };
  suite.play = [&](std::size_t index, const Settings& settings, Driver& driver, bool reused) {
    Client ui(driver, settings);
    return Player(ui, *tests[index].script, plugins).play(*tests[index].test, {.resetFirst = reused});
  };
  suite::handleInterruptions();
  return suite::runSuite(suite, suite::selectTests(suite, options.suite), options.suite);
}

}  // namespace

void addRun(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<RunOptions>();
  CLI::App& command = *program.add_subcommand("run", "Run scripts and recordings; the app's command may follow --");
  command.add_option("paths", options->paths, "Files or folders; with none, the project's tests")->type_name("PATH");
  command.add_option("--name", options->name, "Only tests whose title contains this");
  command.add_option("--timeout", options->timeout, "The time limit of a step")->type_name("DURATION");
  command.add_option("-j,--jobs", options->suite.workers, "How many tests run at once");
  command.add_flag("--headed", options->headed, "Show the app on your display");
  command.add_flag("--list", options->list, "Print the selected tests and run none");
  command.callback([options, &invocation] { invocation.status = runTests(*options, invocation); });
}

}  // namespace uit::cli
