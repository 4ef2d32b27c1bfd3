// `uit shell` without its terminal: it takes lines, runs them, and keeps those that passed.
#pragma once

#include <functional>

#include "compiler/project/project.h"
#include "workbench/completion.h"
#include "workbench/shell/transcript.h"

namespace uit::shell {

inline constexpr std::size_t blockLineLimit = 1000;

struct Voice {
  // For values and trees.
  std::function<void(const std::string&)> say;
  // For mistakes, failures and incidents.
  std::function<void(const std::string&)> complain;
  // For what only a person at a terminal wants to hear.
  std::function<void(const std::string&)> confirm;
};

class Shell {
 public:
  using DriverMaker = std::function<std::unique_ptr<Driver>(const Settings&)>;

  // With an app of its own, which it starts. Throws a Refusal or a Failure.
  Shell(Project& project, Settings settings, Voice voice, DriverMaker makeDriver);
  // On the app of a test that is paused.
  Shell(Project& project, Driver& driver, Settings settings, const plan::Script& script, workbench::Scope scope,
        Voice voice);

  // False once the line has asked to leave.
  bool take(const std::string& line);
  bool isInBlock() const { return !block_.empty(); }
  void dropBlock() { block_.clear(); }
  std::vector<workbench::Completion> complete(const std::string& line);
  // Reports a block that is still open, and ends an app of its own as a test's is ended.
  void finish();
  bool anyLineFailed() const { return anyLineFailed_; }
  // A line for each.
  std::string variablesInWords() const;

 private:
  struct Command {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    void (Shell::*run)(const std::string& argument);
  };
  static std::span<const Command> commands();

  void takeOneLine(llvm::StringRef text);
  void runCommand(llvm::StringRef line);
  void runStatements(const std::string& line);
  bool takeUse(llvm::StringRef line);
  void useVocabularies();
  // The new app starts at the first step that needs it.
  void renewApp();
  void startApp();
  // False if a line that had passed fails now.
  bool replayOnFreshApp();
  void fail(const std::string& lines);

  void inspect(const std::string& target);
  void details(const std::string& target);
  void screenshot(const std::string& file);
  void undo(const std::string& nothing);
  void save(const std::string& file);
  void help(const std::string& nothing);
  void quit(const std::string& nothing);

  Project& project_;
  const Config& config_;
  Settings settings_;
  Voice voice_;
  // Both empty in a paused test.
  DriverMaker makeDriver_;
  std::unique_ptr<Driver> ownDriver_;
  std::optional<workbench::Console> console_;
  std::shared_ptr<const plan::Script> script_;
  std::vector<std::string> namedVocabularies_;
  workbench::Scope scope_;

  std::vector<workbench::Variable> givenVariables_;
  std::vector<Entry> entries_;
  // The variables as they were before each entry.
  std::vector<std::vector<workbench::Variable>> earlierVariables_;
  std::set<std::string> savedFiles_;
  std::vector<std::string> block_;
  int lineNumber_ = 0;
  bool anyLineFailed_ = false;
  bool isLeaving_ = false;
};

}  // namespace uit::shell
