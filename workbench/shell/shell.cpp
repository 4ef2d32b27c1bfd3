#include "workbench/shell/shell.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "common/system/files.h"
#include "compiler/diagnostics/render.h"
#include "compiler/source/affixes.h"
#include "runtime/driver/waiting.h"
#include "workbench/folders.h"

namespace uit::shell {
namespace {

namespace fs = std::filesystem;

// A name with spaces needs no quotes here, but people add them.
std::string fileNamed(llvm::StringRef name, std::string_view command, std::string_view extension) {
  if (name.size() > 1 && name.front() == '"' && name.back() == '"') name = name.drop_front().drop_back();
  if (!endsWith(name, extension) || name.contains('\0'))
    throw Refusal(fmt::format("{} takes the name of a file that ends in {}", command, extension));
  return name.str();
}

}  // namespace

Shell::Shell(Project& project, Settings settings, Voice voice, DriverMaker makeDriver)
    : project_(project),
      config_(project.workingConfig()),
      settings_(std::move(settings)),
      voice_(std::move(voice)),
      makeDriver_(std::move(makeDriver)),
      scope_{.folder = workbench::folderOfTests(config_)} {
  useVocabularies();
  renewApp();
  startApp();
}

Shell::Shell(Project& project, Driver& driver, Settings settings, const plan::Script& script, workbench::Scope scope,
             Voice voice)
    : project_(project),
      config_(project.configOf(script.file)),
      settings_(std::move(settings)),
      voice_(std::move(voice)),
      console_(std::in_place, driver, settings_, script, config_.plugins),
      scope_(std::move(scope)),
      givenVariables_(scope_.variables) {}

std::span<const Shell::Command> Shell::commands() {
  static const Command all[]{
      {":inspect", "[TARGET]", "lists what the app shows, or one part of it in full", &Shell::inspect},
      {":details", "[TARGET]", "the same, with classes, properties, methods and model roles", &Shell::details},
      {":screenshot", "FILE", "writes a PNG picture of the app", &Shell::screenshot},
      {":undo", "", "takes back the last line that passed", &Shell::undo},
      {":save", "FILE", "writes the lines that passed as a test", &Shell::save},
      {":help", "", "prints this list", &Shell::help},
      {":quit", "", "leaves the shell, as Ctrl+D does", &Shell::quit}};
  return all;
}

void Shell::useVocabularies() {
  std::vector<std::string> leftOut;
  script_ = workbench::scriptUsingAll(project_.libraryOf(scope_.folder + "/shell.uit"), scope_.folder,
                                      namedVocabularies_, leftOut);
  scope_.unit = check::unitOf(*script_);
  for (const std::string& note : leftOut) voice_.complain("note: " + note + "\n");
}

void Shell::renewApp() {
  console_.reset();
  ownDriver_.reset();
  ownDriver_ = makeDriver_(settings_);
  console_.emplace(*ownDriver_, settings_, *script_, config_.plugins);
}

void Shell::startApp() {
  if (!settings_.command.empty()) ownDriver_->ask(wire::Settle{}, settings_.stepTimeout);
}

void Shell::fail(const std::string& lines) {
  anyLineFailed_ = true;
  voice_.complain(lines);
}

// As in a script, a carriage return alone ends a line too.
bool Shell::take(const std::string& line) {
  std::pair<llvm::StringRef, llvm::StringRef> pieces{{}, line};
  do {
    pieces = pieces.second.split('\r');
    takeOneLine(pieces.first);
    if (isLeaving_ || driversAreInterrupted()) return false;
  } while (!pieces.second.empty());
  return true;
}

void Shell::takeOneLine(llvm::StringRef text) {
  if (++lineNumber_ == 1) text.consume_front("\xEF\xBB\xBF");
  try {
    if (!isInBlock() && startsWith(text.ltrim(), ":")) {
      runCommand(text.trim());
    } else if (isInBlock() || !takeUse(text.trim())) {
      runStatements((isInBlock() ? text : text.trim()).str());
    }
  } catch (const Failure& failure) {
    fail(fmt::format("shell:{}: {}", lineNumber_, describe(TestFailure{failure})));
  } catch (const std::exception& error) {
    dropBlock();
    fail(fmt::format("shell:{}: error: {}\n", lineNumber_, error.what()));
  }
}

void Shell::runCommand(llvm::StringRef line) {
  const std::size_t space = line.find_first_of(" \t");
  const std::string_view name = line.substr(0, space);
  const std::string argument = line.substr(space).trim().str();
  const auto command = std::ranges::find(commands(), name, &Command::name);
  if (command == commands().end())
    throw Refusal(fmt::format("there is no command {}; :help lists them", excerpt(name)));
  if (command->argument.empty() && !argument.empty()) throw Refusal(fmt::format("{} stands alone", name));
  (this->*command->run)(argument);
}

// Every vocabulary is in use from the start, so a `use` only says which of two that overlap is meant.
bool Shell::takeUse(llvm::StringRef line) {
  if (!line.consume_front("use ")) return false;
  const check::Unit* named = scope_.unit->library.find(line.trim());
  if (!named) return false;
  if (named->vocabulary.standard || llvm::is_contained(scope_.unit->vocabulary.uses, &named->vocabulary)) return true;
  if (!ownDriver_) throw Refusal("a paused test has just the vocabularies that its file uses");
  if (!entries_.empty()) throw Refusal("`use` comes before the first step, which was read without this vocabulary");
  namedVocabularies_.push_back(named->vocabulary.name);
  useVocabularies();
  console_.emplace(*ownDriver_, settings_, *script_, config_.plugins);
  return true;
}

void Shell::runStatements(const std::string& line) {
  block_.push_back(line);
  if (block_.size() > blockLineLimit)
    throw Refusal(fmt::format("this block is past the limit of {} lines", blockLineLimit));
  const int firstLine = lineNumber_ + 1 - static_cast<int>(block_.size());
  check::Typed typed = workbench::Console::check(llvm::join(block_, "\n"), firstLine, scope_);
  if (typed.isIncomplete) return;
  dropBlock();
  for (const Diagnostic& diagnostic : typed.diagnostics) fail(renderText(diagnostic));
  if (!typed.diagnostics.empty() || typed.body.statements.empty()) return;

  const std::vector<const plan::Step*> steps = plan::stepsReached({&typed.body}, console_->script().providers);
  const bool changesApp = llvm::any_of(
      steps, [](const plan::Step* step) { return step->kind == plan::Step::Act || declared(*step).hasEffects; });
  // As in a test, the first lines may say how the app starts.
  const bool shapesApp =
      llvm::any_of(steps, [](const plan::Step* step) { return step->has(plan::Trait::NeedsOwnApp); });
  if (shapesApp && ownDriver_ && llvm::none_of(entries_, std::mem_fn(&Entry::changesApp)) && !replayOnFreshApp())
    return;

  std::vector<workbench::Variable> before = scope_.variables;
  const workbench::Answer answer = console_->run(typed, scope_);
  if (answer.value) voice_.say(*answer.value + "\n");
  if (!answer.passed) {
    scope_.variables = std::move(before);
    return fail(answer.remarks);
  }
  if (!answer.remarks.empty()) voice_.complain(answer.remarks);
  if (scope_.variables.size() > before.size()) {
    voice_.confirm(fmt::format("{} = {}\n", scope_.variables.back().name, console_->spell(scope_.variables.back())));
  } else if (!answer.value) {
    voice_.confirm("ok\n");
  }
  if (typed.givesValue && !changesApp) return;
  entries_.push_back({std::move(typed), changesApp});
  earlierVariables_.push_back(std::move(before));
}

std::vector<workbench::Completion> Shell::complete(const std::string& line) {
  if (!line.starts_with(':')) return workbench::completionsOf(line, scope_, *console_);
  std::vector<workbench::Completion> found;
  for (const Command& command : commands()) {
    const std::string start = std::string(command.name) + (command.argument.empty() ? "" : " ");
    if (line.starts_with(start) && command.argument == "[TARGET]")
      return workbench::targetCompletionsOf(line, start.size(), *console_);
    if (start.starts_with(line)) found.push_back({0, start, fmt::format("{} {}", command.name, command.argument)});
  }
  return found;
}

std::string Shell::variablesInWords() const {
  std::string text;
  for (const workbench::Variable& variable : scope_.variables)
    text += fmt::format("  {} = {}\n", variable.name, excerpt(console_->spell(variable)));
  return text;
}

void Shell::finish() {
  if (isInBlock()) {
    fail(fmt::format("shell:{}: error: the input ended before this block did, so it was not run\n",
                     lineNumber_ + 1 - static_cast<int>(block_.size())));
  }
  if (!ownDriver_ || driversAreInterrupted()) return;
  const workbench::Answer ending = console_->endApp();
  ending.passed ? voice_.complain(ending.remarks) : fail(ending.remarks);
}

void Shell::inspect(const std::string& target) { voice_.say(console_->inspect(target, false, scope_)); }
void Shell::details(const std::string& target) { voice_.say(console_->inspect(target, true, scope_)); }

void Shell::screenshot(const std::string& file) {
  const std::string path = fileNamed(file, ":screenshot", ".png");
  replaceFile(path, console_->screenshot());
  voice_.confirm("wrote " + path + "\n");
}

void Shell::undo(const std::string& /*nothing*/) {
  if (entries_.empty()) throw Refusal("no line has passed, so there is none to take back");
  const Entry undone = std::move(entries_.back());
  entries_.pop_back();
  scope_.variables = std::move(earlierVariables_.back());
  earlierVariables_.pop_back();
  voice_.confirm("took back: " + undone.typed.spelling + "\n");
  if (!undone.changesApp) return;
  if (!ownDriver_) return voice_.complain("note: the app of a paused test stays as that line left it\n");
  // No app can take an act back, so a fresh one is led to the same place.
  replayOnFreshApp();
  if (entries_.empty()) startApp();
}

bool Shell::replayOnFreshApp() {
  renewApp();
  scope_.variables.clear();
  for (const auto& [entry, before] : llvm::zip(entries_, earlierVariables_)) {
    before = scope_.variables;
    const workbench::Answer answer = console_->run(entry.typed, scope_);
    if (answer.passed) continue;
    fail(answer.remarks + "note: this line failed on the fresh app, so it and the lines after it are taken back too\n");
    scope_.variables = before;
    const auto kept = static_cast<std::size_t>(&entry - entries_.data());
    entries_.resize(kept);
    earlierVariables_.resize(kept);
    return false;
  }
  return true;
}

void Shell::save(const std::string& file) {
  const fs::path path = fs::absolute(fileNamed(file, ":save", ".uit")).lexically_normal();
  const std::string name = displayPath(path);
  if (entries_.empty()) throw Refusal("no line has passed, so there is nothing to save");
  if (fs::exists(path) && !savedFiles_.contains(path.generic_string()))
    throw Refusal(name + " exists, and :save replaces only what it wrote itself");
  Heading heading{.title = path.stem().generic_string()};
  if (settings_.command != project_.configOf(path.generic_string()).command) heading.app = settings_.command;
  for (const workbench::Variable& variable : givenVariables_)
    heading.givenValues.emplace_back(variable.name, console_->spell(variable));
  replaceFile(path.generic_string(), scriptOf(entries_, console_->script(), heading));
  savedFiles_.insert(path.generic_string());
  voice_.confirm(fmt::format("wrote {}\n", name));
  for (const Diagnostic& diagnostic : project_.checkFile(name).diagnostics) fail(renderText(diagnostic));
}

void Shell::help(const std::string& /*nothing*/) {
  std::string text = "Type an act, a check, a `let`, a block, or a read to see its value. Tab completes.\n";
  for (const Command& command : commands())
    text += fmt::format("  {:<20}{}\n", fmt::format("{} {}", command.name, command.argument), command.help);
  voice_.say(text);
}

void Shell::quit(const std::string& /*nothing*/) { isLeaving_ = true; }

}  // namespace uit::shell
