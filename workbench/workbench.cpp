#include "workbench/workbench.h"

#include <llvm/ADT/STLExtras.h>

#include "common/model/paths.h"
#include "common/system/files.h"
#include "common/system/this_process.h"
#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/emit/xvs.h"
#include "workbench/offers.h"
#include "workbench/traces.h"

namespace uit::workbench {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

std::vector<fold::Pattern> patternsFor(const check::Library& library, const Config& config) {
  return fold::patternsOf(library.vocabularies(), readTraces(library, config.plugins));
}

// A verb and its arguments, as the probe's journal has them.
fold::Action actionIn(const Value& reading) {
  const List& words = reading.get<List>();
  fold::Action action;
  for (const char* vocabulary : {"uit-ui:", "uit-touch:", "uit-desktop:", "uit-clock:", "uit-snapshots:"}) {
    if (!action.step) action.step = check::Library::standard().findStep(vocabulary + words[0].get<Text>());
  }
  if (!action.step)
    throw Failure(Reason::AppError, "the probe is of another version of uit: it recorded " + spell(words[0]));
  for (const auto& [parameter, value] : llvm::zip(action.step->parameters, llvm::drop_begin(words))) {
    const bool isSecret = parameter.type.is(plan::Type::Text) && value.is<List>();
    action.arguments.push_back(isSecret ? fold::secretTerm(value.get<List>()[0].get<Text>()) : fold::Term(value));
  }
  action.arguments.resize(action.step->parameters.size());
  return action;
}

// The first reading that the language can say is the one that is saved.
std::optional<fold::Entry> entryIn(const List& readings) {
  fold::Entry entry;
  for (const Value& reading : readings) {
    entry.readings.push_back(actionIn(reading));
    const std::optional<plan::Call> call =
        entry.statement.call.step ? std::nullopt : fold::callOf(entry.readings.back());
    if (call) entry.statement = fold::statementOf(*call);
  }
  return entry.statement.call.step ? std::optional(entry) : std::nullopt;
}

class CancellationWatcher : public Watcher {
 public:
  explicit CancellationWatcher(Waitable cancellation) : cancellation_(cancellation) {}

  void reached(Activation& /*activation*/) override {
    if (awaitAny({&cancellation_, 1}, deadlineIn(0s))) throw Failure(Reason::BadInput, "the request was cancelled");
  }
  void left(Activation& /*activation*/, const Failure* /*failure*/) override {}
  void playsOn(Client& /*ui*/) override {}

 private:
  Waitable cancellation_;
};

}  // namespace

void expectRecordingFile(const std::string& file, bool overwrite, std::string_view howToOverwrite, bool timed) {
  const bool isXvs = timed && file.ends_with(".xvs");
  if (!isXvs && kindOfFile(file) != FileKind::Script && kindOfFile(file) != FileKind::Recording)
    throw Refusal(fmt::format("a recording is saved as .uit or .json, and {} is neither", file));
  if (!overwrite && fs::exists(file) && (fs::is_directory(file) || !fs::is_empty(file)))
    throw Refusal(fmt::format("{} exists; {} replaces it", file, howToOverwrite));
}

Workbench::Workbench(const std::string& configFile, Settings settings, std::string output, bool timed)
    : project_(configFile),
      config_(output.empty() ? project_.workingConfig() : project_.configOf(output)),
      output_(std::move(output)),
      testFolder_(output_.empty() ? folderOfTests(config_) : folderOf(output_)),
      library_(project_.libraryOf((fs::is_directory(testFolder_) ? testFolder_ : ".") + "/recording.uit")),
      draft_(library_, patternsFor(*library_, config_)),
      settings_(std::move(settings)),
      timed_(timed) {
  if (timed) draft_.add(entryIn({Value(List{"freeze"})}));
  settings_.evidenceFolder = folder_.path();
  startApp();
}

void Workbench::startApp() {
  driver_.reset();
  driver_ = makeDriver(settings_);
  driver_->call({.verb = "start", .timeout = settings_.stepTimeout});
  draft_.endRun();
  fresh_ = true;
  listen(true);
  // Settling also gives the app the focus where no window manager does.
  driver_->settle(settings_.stepTimeout);
}

std::optional<Workbench::Ending> Workbench::ending() {
  if (driver_->appIsRunning()) return std::nullopt;
  try {
    driver_->call({.verb = "hasExited", .timeout = settings_.stepTimeout});
    return Ending{"the app has exited"};
  } catch (const Failure& failure) {
    return Ending{failure.message, true};
  }
}

void Workbench::listen(bool on, bool picks) {
  picking_ = picks;
  if (!settings_.headed || ending()) return;
  try {
    driver_->ask(wire::Record{.isOn = on, .picks = picks, .timed = timed_}, settings_.stepTimeout);
  } catch (const Failure&) {
    if (!ending()) throw;
  }
}

void Workbench::pick(bool armed) { listen(true, armed); }

void Workbench::nameSnapshot(fold::Entry& entry) {
  plan::Call call = entry.statement.call;
  call.arguments[1] = plan::constant(fmt::format("{}-{:03}", fs::path(output_).stem().generic_string(), snapshots_++),
                                     {plan::Type::File});
  entry.statement = fold::statementOf(call);
}

void Workbench::takeIn(const wire::RecordedStep& step) {
  std::optional<fold::Entry> entry = entryIn(step.readings);
  if (entry && entry->statement.kind == plan::Statement::Check) nameSnapshot(*entry);
  if (entry) entry->serial = step.serial;
  draft_.add(std::move(entry), step.replacedSerials);
  fresh_ = false;
}

void Workbench::takeIn(const wire::OfferedChecks& offered) {
  std::vector<plan::Call> own;
  std::vector<plan::Call> standard;
  for (const List& check : offered.checks) {
    const std::optional<fold::Entry> entry = entryIn(check);
    if (!entry) continue;
    llvm::append_range(own, fold::candidatesFor({std::make_shared<fold::Entry>(*entry)}, draft_.patterns()));
    standard.push_back(entry->statement.call);
  }
  llvm::append_range(own, standard);
  offers_ = {std::move(own), {}, static_cast<int>(offered.x), static_cast<int>(offered.y)};
  offers_->unfilled = checksToFillIn(*library_, offers_->checks);
  picking_ = false;
}

void Workbench::poll(bool settle) {
  if (settle && !ending()) driver_->settle(settings_.stepTimeout);
  for (const wire::Notice& notice : driver_->takeJournal()) {
    if (const auto* step = std::get_if<wire::RecordedStep>(&notice)) takeIn(*step);
    if (const auto* offered = std::get_if<wire::OfferedChecks>(&notice)) takeIn(*offered);
    if (const auto* secret = std::get_if<wire::TypedSecret>(&notice)) setOwnVariable(secret->variable, secret->text);
  }
  if (output_.empty() || savedVersion_ == draft_.version()) return;
  savedVersion_ = draft_.version();
  save(output_);
}

std::optional<TestFailure> Workbench::play(const plan::Script& script) {
  plugins_.load(plan::stepsReached(script, script.tests[0]), config_.plugins);
  listen(false);
  poll();
  fresh_ = false;
  Client ui(*driver_, settings_);
  CancellationWatcher watcher(cancellation);
  const Outcome outcome = Player(ui, script, plugins_, &watcher).playPart(script.tests[0]);
  listen(true);
  return outcome.failures.empty() ? std::nullopt : std::optional(outcome.failures[0]);
}

template <class Message>
typename Message::Reply Workbench::ask(const Message& message) {
  if (ending()) return {};
  try {
    return driver_->ask(message, settings_.stepTimeout);
  } catch (const Failure& failure) {
    // The step itself waits for its target, and says why if it does not come.
    if (failure.reason == Reason::AppError) throw;
    return {};
  }
}

// An agent's `button "Add to cart"` folds as a person's click on it would.
std::vector<fold::Action> Workbench::readingsOf(const plan::Call& call) {
  std::vector<fold::Action> readings;
  std::optional<fold::Action> action = fold::actionOf(call);
  if (!action || call.step->kind != plan::Step::Act || !call.step->vocabulary->standard) return readings;
  const auto target =
      llvm::find_if(action->arguments, [](const fold::Term& each) { return each.target() && each.value(); });
  if (target == action->arguments.end()) return readings;
  for (const Target& account : ask(wire::ListTargets{target->value()->get<Target>()})) {
    *target = fold::Term(Value(account));
    readings.push_back(*action);
  }
  return readings;
}

// The call with a secret for its text, if it types plain text into a password field that is on screen now.
std::optional<plan::Call> Workbench::withPasswordAsSecret(const plan::Call& call) {
  const std::optional<List> arguments = fold::knownArgumentsOf(call);
  if (!arguments || !call.step->has(plan::Trait::TypesText)) return std::nullopt;
  const Value& text = arguments->front();
  wire::NameSecret question;
  if (arguments->size() > 1) question.target = (*arguments)[1].get<Target>();
  const std::optional<std::string> variable = ask(question);
  if (!variable || text.get<Text>().empty()) return std::nullopt;
  // A replay in this process needs the secret too.
  setOwnVariable(*variable, text.get<Text>());
  plan::Call hidden = call;
  hidden.arguments[0] = fold::expressionOf(fold::secretTerm(*variable), call.step->parameters[0].type);
  return hidden;
}

std::optional<TestFailure> Workbench::perform(const plan::Statement& statement, const plan::ExprPtr& briefLimit) {
  fold::Entry entry{.statement = statement, .author = fold::Author::Agent};
  const auto hidePassword = [&] {
    const std::optional<plan::Call> hidden = withPasswordAsSecret(entry.statement.call);
    if (!hidden) return;
    if (!fold::hasOwnWording(entry.statement)) entry.statement.wording = nullptr;
    entry.statement.call = *hidden;
    entry.statement.text = emit::sentenceOf(entry.statement);
  };
  hidePassword();
  entry.readings = readingsOf(entry.statement.call);
  plan::Script script = draft_.script("agent");
  script.file = testFolder_ + "/agent";
  script.tests[0].body.statements = {entry.statement};
  if (briefLimit) script.tests[0].body.statements[0].call.within = briefLimit;
  std::optional<TestFailure> failure = play(script);
  // The step may have had to wait for the field that it names.
  if (statement.call.arguments.size() > 1) hidePassword();
  if (!failure) draft_.add(entry);
  poll();
  return failure;
}

std::optional<TestFailure> Workbench::performRead(plan::Call call, const plan::ExprPtr& briefLimit, Value& value) {
  if (briefLimit) call.within = briefLimit;
  const plan::Body body{{{.kind = plan::Statement::Let, .call = call}}, {{"value", call.step->result}}};
  plugins_.load(plan::stepsReached({&body}, {}), config_.plugins);
  const plan::Script script{.file = testFolder_ + "/agent"};
  Client ui(*driver_, settings_);
  try {
    value = fold::withTexts(Player(ui, script, plugins_).runWith(body, {}).front(),
                            [&](const Text& text) { return driver_->secrets().hide(text); });
    return std::nullopt;
  } catch (const Failure& failure) {
    return TestFailure{failure};
  }
}

std::optional<TestFailure> Workbench::replay() {
  poll(true);
  draft_.standBefore(std::nullopt);
  startApp();
  plan::Script script = draft_.script("replay");
  script.file = testFolder_ + "/step";
  int row = 0;
  for (plan::Statement& statement : script.tests[0].body.statements) statement.line = ++row;
  // Their references are made when the recording is finished.
  if (hasSnapshots()) std::erase_if(script.tests[0].body.statements, checksPicture);
  return play(script);
}

std::optional<Value> Workbench::read(const plan::Call& call) {
  const std::optional<List> arguments = fold::knownArgumentsOf(call);
  if (!arguments || ending()) return std::nullopt;
  const plan::Body body{{{.kind = plan::Statement::Let, .call = call}}, {}};
  plugins_.load(plan::stepsReached({&body}, {}), config_.plugins);
  const plan::Script script;
  Client ui(*driver_, settings_);
  Value value;
  const bool found = ui.holds("read", [&] {
    ui.within(5s);
    value = Player(ui, script, plugins_).invoke(*call.step, *arguments);
    return true;
  });
  if (!found) return std::nullopt;
  return fold::withTexts(value, [&](const Text& text) { return driver_->secrets().hide(text); });
}

std::string Workbench::screen() {
  return driver_->secrets().hide(driver_->ask(wire::DescribeScreen{}, settings_.stepTimeout));
}

std::string Workbench::screen(const Target& part) {
  return driver_->secrets().hide(driver_->ask(wire::DescribePart{.part = part}, settings_.stepTimeout));
}

std::vector<Int> Workbench::boundsOf(const Target& target) {
  const wire::Bounds bounds = driver_->ask(wire::MeasureTarget{target}, settings_.stepTimeout);
  return {bounds.x, bounds.y, bounds.width, bounds.height};
}

std::string Workbench::screenshot(std::string file) {
  if (file.empty()) file = fmt::format("{}/screen-{}.png", folder_.path(), ++screenshots_);
  replaceFile(file, driver_->ask(wire::TakeScreenshot{}, settings_.stepTimeout).content);
  return file;
}

void Workbench::save(const std::string& file) {
  const std::string path = absolutePath(file);
  const std::string folder = folderOf(file);
  // The format has no empty recording.
  if (kindOfFile(path) == FileKind::Recording && draft_.rows().empty()) {
    if (saved_.contains(path)) fs::remove(path);
    return;
  }
  saved_.insert(path);
  plan::Script script = draft_.script(title.empty() ? fs::path(path).stem().generic_string() : title);
  if (kindOfFile(path) == FileKind::Script) {
    // An app that uit.toml does not name is named in the script, which then runs as it is.
    for (const std::string& word : settings_.command == config_.command ? Path() : settings_.command)
      script.app.push_back(plan::constant(word, {plan::Type::Text}));
    const auto isHidden = [&](const std::string& line) {
      return check::isSentenceOf(script.own->uses, library_, line);
    };
    return replaceFile(path, emit::toScript(script, folder, isHidden));
  }
  std::vector<emit::Remark> remarks;
  const std::optional<std::string> text = fs::path(path).extension() == ".xvs"
                                              ? emit::toXvs(script.tests[0], path, settings_.command.back(), remarks)
                                              : emit::toRecording(script, script.tests[0], folder, remarks);
  if (!text) throw Refusal(remarks.back().message);
  replaceFile(path, *text);
}

}  // namespace uit::workbench
