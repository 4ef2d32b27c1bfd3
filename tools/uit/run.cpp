// uit run, and uit merge for the reports that it writes.
#include <CLI/CLI.hpp>

#include "common/system/cores.h"
#include "common/system/heap.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/merge.h"
#include "runtime/suite/suite.h"
#include "runtime/suite/sweep.h"
#include "tools/uit/app_options.h"
#include "tools/uit/list_results.h"
#include "tools/uit/shell.h"
#include "tools/uit/test_list.h"
#include "tools/uit/watch.h"

namespace uit::cli {
namespace {

constexpr std::size_t workerLimit = 256;
constexpr int repetitionLimit = 1'000'000;

struct RunOptions {
  std::vector<std::string> paths;
  std::vector<std::string> names;
  std::vector<std::string> titles;
  std::vector<std::string> tags;
  std::vector<std::string> skippedTags;
  std::string workers = "1";
  std::string shard = "1/1";
  bool list = false;
  bool updateSnapshots = false;
  bool strict = false;
  bool audit = false;
  bool coverage = false;
  bool pause = false;
  bool watch = false;
  std::string pictures;
  AppOptions app;
  suite::Options suite;
};

// 0 for anything but digits.
std::size_t countIn(std::string_view text) {
  std::size_t count = 0;
  return llvm::StringRef(text).getAsInteger(10, count) ? 0 : count;
}

unsigned workersIn(const std::string& text) {
  if (text == "auto") return coreCount();
  const std::size_t count = countIn(text);
  if (count < 1 || count > workerLimit)
    throw Refusal(fmt::format("-j takes `auto`, or a number from 1 to the limit of {}", workerLimit));
  return count;
}

suite::Shard shardIn(std::string_view text) {
  const std::size_t slash = text.find('/');
  const suite::Shard shard{countIn(text.substr(0, slash)),
                           slash == std::string_view::npos ? 0 : countIn(text.substr(slash + 1))};
  if (shard.index < 1 || shard.index > shard.count || shard.count > suite::shardLimit) {
    throw Refusal(fmt::format("--shard takes I/N, such as 2/4: I counts from 1 to N, and the limit of N is {}",
                              suite::shardLimit));
  }
  return shard;
}

bool isWanted(const plan::Test& test, const RunOptions& options) {
  const auto hasTag = [&](std::string_view tag) { return test.hasTag(tag.substr(tag.starts_with('@') ? 1 : 0)); };
  const auto hasName = [&](const std::string& name) { return test.title.find(name) != std::string::npos; };
  return (options.names.empty() || std::ranges::any_of(options.names, hasName)) &&
         (options.titles.empty() || std::ranges::count(options.titles, test.title) > 0) &&
         (options.tags.empty() || std::ranges::any_of(options.tags, hasTag)) &&
         std::ranges::none_of(options.skippedTags, hasTag);
}

bool shapesTheApp(const plan::Step* step) { return step->has(plan::Trait::NeedsOwnApp); }

suite::Pictures picturesIn(const RunOptions& options) {
  if (!options.pictures.empty() && options.pictures != "off" && options.suite.destinations.folder.empty())
    throw Refusal("--pictures needs --report, as that is where they go");
  return options.pictures == "all"   ? suite::Pictures::All
         : options.pictures == "off" ? suite::Pictures::Off
                                     : suite::Pictures::Failed;
}

void printTests(const TestList& list, const suite::Suite& suite, const std::vector<std::size_t>& selected) {
  for (const std::size_t test : selected) {
    fmt::print("{}:{}: {}\n", list.pathOf(test), suite.tests[test].line,
               suite::withVisibleControls(suite.tests[test].title));
  }
}

std::string projectFolderOf(Project& project, const std::vector<std::string>& paths) {
  std::string folder = project.workingConfig().folder;
  if (folder.empty() && !paths.empty())
    folder = project.configOf(std::filesystem::is_directory(paths[0]) ? paths[0] + "/test.uit" : paths[0]).folder;
  return folder.empty() ? std::filesystem::current_path().generic_string() : folder;
}

int runTests(RunOptions options, const Invocation& invocation, const RoundFilter& isInRound = nullptr) {
  if (!options.list) suite::discardReportsAt(options.suite.destinations);
  options.app.validate();
  options.suite.workers = workersIn(options.workers);
  if (options.app.attaches && options.suite.workers > 1)
    throw Refusal("--attach has one app, so it runs one test at a time; leave -j out");
  options.suite.shard = shardIn(options.shard);
  options.suite.pictures = picturesIn(options);
  if (options.pause && options.suite.workers > 1) throw Refusal("--pause runs one test at a time, so it takes no -j");
  // With a heap for each worker, each would in time grow to hold all the plans that the list keeps.
  shareOneHeap();
  Project project(invocation.configFile);
  suite::Suite suite{.projectFolder = projectFolderOf(project, options.paths)};
  TestList list(project, [&](const plan::Script& script, const plan::Test& test) {
    return isWanted(test, options) && (!isInRound || isInRound(script, test));
  });
  suite.tests = list.read(options.paths, suite.projectFolder, !options.list);
  if (suite.tests.empty()) throw Refusal("no test is selected");
  const std::vector<std::size_t> selected = suite::selectTests(suite, options.suite);
  if (selected.empty() && options.suite.lastFailed && options.suite.shard.count == 1)
    throw Refusal("no test is selected: none of these failed when it last ran");

  if (options.list) {
    printTests(list, suite, selected);
    return Clean;
  }
  const suite::Sweep sweep = suite::sweepOf(
      suite.tests, [&](std::size_t test) { return options.app.combinationsFor(project.configOf(list.pathOf(test))); });
  suite.tests = sweep.tests;
  suite.settingsOf = [&](std::size_t test) {
    const auto file = list.playable(sweep.origins[test]);
    // A test that will not run may name an app by a variable that is not set.
    const bool skipped = file->test(suite.tests[test].title).hasTag("skip");
    Settings settings = settingsFor(skipped ? nullptr : file->script.get(), *file->config, invocation);
    settings.language = suite.tests[test].combination.language;
    settings.screen = suite.tests[test].combination.screen;
    settings.updateSnapshots = options.updateSnapshots;
    settings.audit = options.audit;
    settings.coverage = options.coverage;
    if (!skipped) settings.secrets = plan::secretsReached(*file->script, file->test(suite.tests[test].title));
    settings.incidents.strict = settings.incidents.strict || options.strict || environmentIsStrict();
    return options.app.applyTo(settings);
  };
  suite.needsOwnApp = [&](std::size_t test) {
    const auto file = list.playable(sweep.origins[test]);
    // A running app would not find the folders as `before all` has left them.
    return !file->script->beforeAll.statements.empty() ||
           std::ranges::any_of(plan::stepsReached(*file->script, file->test(suite.tests[test].title)), shapesTheApp);
  };
  ListResults listResults;
  suite.play = [&](std::size_t test, const Settings& settings, Driver& driver, const suite::AppSharing& sharing) {
    const auto file = list.playable(sweep.origins[test]);
    Client ui(driver, settings);
    const plan::Test& played = file->test(suite.tests[test].title);
    const PlayOptions how{sharing.reused, sharing.nextTestTakesOver, &sharing.preparation};
    Outcome outcome = options.pause ? playWithPauses(project, *file, played, ui, how)
                                    : Player(ui, *file->script, file->plugins).play(played, how);
    listResults.note(*file->script, played, test, outcome.status == Outcome::Status::Passed,
                     options.suite.repetitions > 1);
    return outcome;
  };
  const int status = suite::runSuite(suite, suite::placesInSweep(sweep, selected), options.suite);
  listResults.write();
  return status;
}

int runAndWatch(const RunOptions& options, const Invocation& invocation) {
  if (options.list || options.suite.lastFailed || shardIn(options.shard).count > 1)
    throw Refusal("--watch chooses the tests of each round itself, so it takes no --list, --last-failed or --shard");
  options.app.validate();
  workersIn(options.workers);
  picturesIn(options);
  return watchTests(
      options.paths, invocation, [&](const plan::Test& test) { return isWanted(test, options); },
      [&](const RoundFilter& isInRound) { runTests(options, invocation, isInRound); });
}

void addSelectionFlags(CLI::App& command, RunOptions& options) {
  const auto addRepeatable = [&](const char* flag, std::vector<std::string>& values, const char* type,
                                 const char* help) {
    command.add_option(flag, values, help)->type_name(type)->allow_extra_args(false);
  };
  addRepeatable("--name", options.names, "TEXT", "Only tests whose title contains this");
  addRepeatable("--title", options.titles, "TEXT", "Only tests with exactly this title");
  addRepeatable("--tag", options.tags, "TAG", "Only tests with one of these tags");
  addRepeatable("--skip-tag", options.skippedTags, "TAG", "No tests with one of these tags");
  command.add_flag("--last-failed", options.suite.lastFailed, "Only tests that failed when they last ran");
  command.add_option("--shard", options.shard, "Only the I-th of N even parts, counted from 1")->type_name("I/N");
  command.add_flag("--list", options.list, "Print the selected tests and run none");
}

}  // namespace

void addRun(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<RunOptions>();
  suite::Options& suite = options->suite;
  CLI::App& command = *program.add_subcommand("run", "Run scripts and recordings; the app's command may follow --");
  command.add_option("paths", options->paths, "Files or folders; with none, the project's tests")->type_name("PATH");
  addSelectionFlags(command, *options);
  command.add_option("-j,--jobs", options->workers, "How many tests run at once, or auto for one a core")
      ->type_name("N");
  command.add_option("--repeat", suite.repetitions, "Run each test this many times")
      ->type_name("N")
      ->check(CLI::Range(1, repetitionLimit).description(""));
  command.add_option("--retries", suite.retries, "Try a failed test again; if it then passes, it is flaky")
      ->type_name("N")
      ->check(CLI::Range(0, repetitionLimit).description(""));
  command.add_flag("--reuse-app", suite.reuseApp, "Reset the app between tests in place of starting it again");
  command.add_flag("--update-snapshots", options->updateSnapshots, "Write the references that are missing or differ");
  command.add_flag("--strict", options->strict, "Fail a test for an incident that is otherwise a note");
  command.add_flag("--audit", options->audit, "Report cut-off text, overlaps and other flaws of each screen reached");
  command.add_flag("--coverage", options->coverage, "Report the controls and menu items that no test used or checked");
  options->app.sweeps = true;
  options->app.addTo(command);
  command.add_flag("--demo", options->app.demo, "Play at a person's pace, with a pointer and the current sentence");
  command.add_flag("--pause", options->pause, "At a failure, open the shell on the test's app");
  command.add_flag("--watch", options->watch, "Run again the tests that a saved file or a rebuilt app affects");
  command.add_option("--junit", suite.destinations.junit, "Write JUnit XML")->type_name("FILE");
  command.add_option("--report", suite.destinations.folder, "Write index.html and results.json")->type_name("DIR");
  command
      .add_option("--pictures", options->pictures,
                  "Which tests have a picture of each act in the report; default: failed")
      ->check(CLI::IsMember({"all", "failed", "off"}));
  command.add_option("--platform", suite.platform, "What reports call this machine")->type_name("NAME");
  command.callback([options, &invocation] {
    invocation.status = options->watch ? runAndWatch(*options, invocation) : runTests(*options, invocation);
  });
}

void addMerge(CLI::App& program, Invocation& invocation) {
  const auto reports = std::make_shared<std::vector<std::string>>();
  const auto destinations = std::make_shared<suite::Destinations>();
  CLI::App& command = *program.add_subcommand("merge", "Make one report from those of several shards or platforms");
  command.add_option("reports", *reports, "Folders that run --report wrote")->type_name("REPORT")->required();
  command.add_option("-o,--output", destinations->folder, "The new report's folder")->type_name("DIR")->required();
  command.add_option("--junit", destinations->junit, "Write JUnit XML too")->type_name("FILE");
  command.callback([=, &invocation] { invocation.status = suite::mergeReports(*reports, *destinations); });
}

}  // namespace uit::cli
