#include "tools/uit/watch.h"

#include <llvm/ADT/STLExtras.h>

#include "common/system/this_process.h"
#include "compiler/plan/digest.h"
#include "runtime/driver/waiting.h"
#include "runtime/suite/suite.h"
#include "runtime/suite/terminal.h"
#include "tools/uit/app_options.h"

namespace uit::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds timeBetweenLooks(200);

// What tells that a file has changed, by its path. It is empty for one that is not there.
using Stamps = std::map<std::string, std::string>;

std::string stampOfFile(const std::string& path) {
  std::error_code error;
  const fs::file_time_type written = fs::last_write_time(path, error);
  if (error || !fs::is_regular_file(path, error)) return "";
  return fmt::format("{} {}", written.time_since_epoch().count(), fs::file_size(path, error));
}

// The constant texts that may name a file of the project, such as "{here}/cart.csv" or a reference.
void addNamedFiles(const plan::ExprPtr& expr, std::set<std::string>& files) {
  struct : plan::Surroundings {
    Value lookUp(const plan::Expr& /*expr*/, const Value& /*name*/) override {
      throw Failure(Reason::BadInput, "this is known only as the test runs");
    }
  } noTest;
  if (!expr || !plan::mentions(*expr, plan::Expr::Here)) return;
  try {
    if (expr->type.isText()) files.insert(plan::evaluate(*expr, noTest).get<Text>());
  } catch (const Failure&) {
    return;
  }
  for (const plan::ExprPtr& operand : expr->operands) addNamedFiles(operand, files);
}

void addNamedFiles(const std::vector<plan::Statement>& statements, std::set<std::string>& files) {
  for (const plan::Statement& statement : statements) {
    addNamedFiles(statement.value, files);
    for (const plan::ExprPtr& argument : statement.call.arguments) addNamedFiles(argument, files);
    addNamedFiles(statement.body, files);
  }
}

// All that the result of one test depends on.
struct Grounds {
  bool operator==(const Grounds&) const = default;

  // Of its statements, hooks and steps, but not of their comments or places.
  std::string meaning;
  Stamps programs;
  Stamps data;
};

class Watch {
 public:
  Watch(const std::vector<std::string>& paths, const Invocation& invocation) : paths_(paths), invocation_(invocation) {}

  // Reads the project anew. Gives whether a test is to run, or a file has an error to show.
  bool survey(const std::function<bool(const plan::Test&)>& isWanted) {
    watched_ = sourceStamps();
    affected_.clear();
    Project project(invocation_.configFile);
    bool hasErrors = false;
    std::vector<Input> scripts = project.expand(paths_);
    llvm::erase_if(scripts, [](const Input& input) { return input.kind() == FileKind::Vocabulary; });
    for (const check::Checked& checked : project.checkFiles(scripts)) {
      hasErrors = hasErrors || !checked.plan;
      if (!checked.plan) continue;
      for (const plan::Test& test : checked.plan->tests) {
        if (isWanted(test)) surveyTest(*checked.plan, test, project.configOf(checked.plan->file));
      }
    }
    return hasErrors || !affected_.empty();
  }

  bool isAffected(const plan::Script& script, const plan::Test& test) const {
    return affected_.contains({script.file, test.title});
  }

  // A test may write its own data, which is then no reason to run it again.
  void noteRound() {
    for (auto& [test, grounds] : affected_) {
      for (auto& [file, stamp] : grounds.data) watched_[file] = stamp = stampOfFile(file);
      lastRun_[test] = std::move(grounds);
    }
  }

  // Returns once files have changed and then stayed as they are, as a linker's output does when it is whole.
  void awaitChange() const {
    const auto look = [&] {
      awaitUnlessInterrupted({}, deadlineIn(timeBetweenLooks));
      Stamps now = sourceStamps();
      for (const auto& entry : watched_) now.emplace(entry.first, stampOfFile(entry.first));
      return now;
    };
    const auto lacksProgram = [&](const Stamps& now) {
      return llvm::any_of(programs_,
                          [&](const std::string& program) { return now.contains(program) && now.at(program).empty(); });
    };
    Stamps now = look();
    while (now == watched_) now = look();
    for (Stamps before; before != now || lacksProgram(now);) before = std::exchange(now, look());
  }

  bool pluginHasChanged() const {
    return llvm::any_of(plugins_, [](const auto& plugin) { return stampOfFile(plugin.first) != plugin.second; });
  }

 private:
  using TestName = std::pair<std::string, std::string>;

  Stamps sourceStamps() const {
    Stamps stamps;
    const auto add = [&](const std::string& file) { stamps.emplace(file, stampOfFile(file)); };
    try {
      Project project(invocation_.configFile);
      std::set<std::string> folders;
      for (const Input& input : project.expand(paths_)) {
        add(input.path);
        if (!folders.insert(folderOf(input.path)).second) continue;
        llvm::for_each(findVocabularies(folderOf(input.path), false), add);
        add(project.configOf(input.path).file);
        for (const std::string& listed : project.configOf(input.path).vocabularies)
          fs::is_directory(listed) ? void(llvm::for_each(findVocabularies(listed, true), add)) : add(listed);
      }
    } catch (const Refusal& refusal) {
      // It changes when uit.toml is mended, or a missing file comes.
      stamps = {{"\n" + std::string(refusal.what()), ""}};
    }
    return stamps;
  }

  void surveyTest(const plan::Script& script, const plan::Test& test, const Config& config) {
    Grounds grounds{.meaning = fmt::format("{} {}", fmt::join(test.tags, " "), stampOfFile(config.file))};
    std::set<std::string> named;
    std::vector<const plan::Body*> bodies = plan::hooksOf(script);
    bodies.push_back(&test.body);
    for (const plan::Whenever& whenever : script.whenevers)
      grounds.meaning += plan::digestOf({.body = {.statements = {whenever.condition}}});
    for (const plan::Body* body : bodies) {
      grounds.meaning += plan::digestOf({.body = *body});
      addNamedFiles(body->statements, named);
    }
    for (const plan::Step* step : plan::stepsReached(script, test)) {
      grounds.meaning += plan::digestOf(*step);
      addNamedFiles(step->body.statements, named);
    }
    for (const std::string& file : named) grounds.data[file] = stampOfFile(file);
    for (const std::string& word : commandOf(script, config)) {
      grounds.meaning += word + '\n';
      const std::string file = grounds.programs.empty() ? pathOfProgram(word) : word;
      if (!grounds.programs.emplace(file, stampOfFile(file)).first->second.empty()) programs_.insert(file);
    }
    for (const std::string& plugin : config.plugins) {
      if (!(watched_[plugin] = stampOfFile(plugin)).empty()) programs_.insert(plugin);
      plugins_.emplace(plugin, watched_[plugin]);
    }
    watched_.insert(grounds.programs.begin(), grounds.programs.end());
    watched_.insert(grounds.data.begin(), grounds.data.end());
    if (const TestName name{script.file, test.title}; lastRun_[name] != grounds) affected_[name] = std::move(grounds);
  }

  std::vector<std::string> commandOf(const plan::Script& script, const Config& config) const {
    try {
      return settingsFor(&script, config, invocation_).command;
    } catch (const Failure&) {
      return {};  // The test meets this again, and reports it.
    }
  }

  const std::vector<std::string>& paths_;
  const Invocation& invocation_;
  Stamps watched_;
  // The apps and plugins that have been there. A build removes one before it writes it.
  std::set<std::string> programs_;
  // As they were when this process could first have loaded them.
  Stamps plugins_;
  std::map<TestName, Grounds> lastRun_;
  std::map<TestName, Grounds> affected_;
};

[[noreturn]] void startOver(const Invocation& invocation) {
  std::vector<std::string> command{ownProgram()};
  llvm::append_range(command, invocation.arguments);
  continueAs(std::move(command));
}

void announce(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

}  // namespace

int watchTests(const std::vector<std::string>& paths, const Invocation& invocation,
               const std::function<bool(const plan::Test&)>& isWanted,
               const std::function<void(const RoundFilter&)>& runRound) {
  suite::handleInterruptions();
  Watch watch(paths, invocation);
  for (bool isFirst = true; !driversAreInterrupted(); isFirst = false) {
    bool hasWork = false;
    try {
      hasWork = watch.survey(isWanted);
      if (hasWork || isFirst) {
        runRound(std::bind_front(&Watch::isAffected, &watch));
        watch.noteRound();
      } else {
        announce("No test is affected.");
      }
    } catch (const Refusal& refusal) {
      // A command line that selects nothing will not get better.
      if (isFirst && !hasWork) throw;
      suite::printError(refusal.what());
    }
    try {
      if (!driversAreInterrupted()) announce("Watching for changes. Ctrl+C ends it.");
      watch.awaitChange();
    } catch (const Failure&) {
      break;
    }
    announce("");
    // A process cannot load a library a second time.
    if (watch.pluginHasChanged()) startOver(invocation);
  }
  return CouldNot;
}

}  // namespace uit::cli
