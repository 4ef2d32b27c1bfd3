#include "runtime/driver/app_control.h"

#include <algorithm>
#include <filesystem>

#include "common/model/excerpts.h"
#include "common/model/paths.h"
#include "runtime/driver/backtrace.h"
#include "runtime/driver/language_and_screen.h"
#include "runtime/driver/launches.h"

namespace uit {
namespace {

constexpr const char* adviceToAskDoctor = "`uit doctor` says more about an app that cannot be driven";

// Adds the time for which it lives to a total.
class Stopwatch {
 public:
  explicit Stopwatch(Duration& total) : total_(total) {}
  ~Stopwatch() { total_ += std::chrono::duration_cast<Duration>(deadlineIn({}) - began_); }

 private:
  Duration& total_;
  Deadline began_ = deadlineIn({});
};

}  // namespace

AppControl::AppControl(Workspace& workspace, NoticeFilter takesNotice)
    : workspace_(workspace), takesNotice_(std::move(takesNotice)) {}

AppControl::AppControl(AppControl& parent, const AppProcesses::Filter& isTheProgram)
    : workspace_(parent.workspace_), takesNotice_(parent.takesNotice_), watch_(parent.watch_), isChild_(true) {
  const std::shared_ptr<AppProcesses>& processes = parent.launched({}).processes();
  app_.emplace(processes->take(isTheProgram), processes, observers()).ending();
}

App::Observers AppControl::observers() {
  const auto takeNotice = [this](const wire::Notice& notice) {
    if (!takesNotice_(notice)) watch_.take(notice);
  };
  return {takeNotice, timeSpentStarting_};
}

const AppProcesses* AppControl::ownProcesses() {
  if (!app_ || isChild_) return nullptr;
  app_->ending();
  return app_->processes().get();
}

void AppControl::expectOwnApp(const std::string& deed) const {
  if (isChild_) throw Failure(Reason::BadInput, "uit cannot " + deed + " a program that another app has started");
  if (isAttached())
    throw Failure(Reason::CapabilityGap, "uit cannot " + deed + " an app that it is attached to",
                  {"run this test without --attach"});
}

std::vector<std::string> AppControl::commandLine() const {
  const Settings& settings = workspace_.settings();
  std::vector<std::string> command = ownCommand_.empty() ? settings.command : ownCommand_;
  if (command.empty() || command.front().empty()) {
    throw Failure(Reason::BadInput, "no app is named",
                  {"name it after `--` on the command line, in the script's `app` line, or under [app] in uit.toml"});
  }
  if (std::error_code none; ownCommand_.empty() && hasFolder(command.front()))
    command.front() = std::filesystem::absolute(command.front(), none).generic_string();
  command.insert(command.end(), arguments_.begin(), arguments_.end());
  return command;
}

void AppControl::launch(Duration timeout) {
  if (app_ && (isChild_ || isAttached())) expectOwnApp("start");
  failedToStart_ = true;
  const std::vector<std::string> command = isAttached() ? std::vector<std::string>() : commandLine();
  const Duration limit = std::max(timeout, workspace_.settings().stepTimeout);
  const Stopwatch stopwatch(timeSpentStarting_);
  const Sandbox& sandbox = workspace_.sandbox();
  judgeExitStatus();
  endingIsKnown_ = statusIsJudged_ = false;
  watch_.crash.reset();
  placeOfEnding_ = {};
  placeOfLastContact_ = watch_.currentPlace();
  app_.reset();
  App& app = isAttached()
                 ? app_.emplace(std::make_unique<ProbeConnection>(connectToLaunchedApp(limit)), nullptr, observers())
                 : app_.emplace(std::make_shared<AppProcesses>(command, workspace_.environment(), sandbox,
                                                               watch_.output().writingEnd()),
                                observers());
  try {
    app.awaitProbe(limit);
    if (isAttached()) askIfRunning(wire::SetScratchFolder{sandbox.scratch()}, limit);
    failedToStart_ = false;
    outputSizeAtStart_ = watch_.outputSize();
    if (const Settings& settings = workspace_.settings(); !settings.language.empty())
      askIfRunning(sourceTextsIn(settings.sources), settings.stepTimeout);
  } catch (Failure& failure) {
    app_.reset();
    if (givesAdvice_ && !isAttached()) failure.notes.emplace_back(adviceToAskDoctor);
    for (std::string& note : outputNotes()) failure.notes.push_back(std::move(note));
    throw;
  }
}

App& AppControl::launched(Duration timeout) {
  if (!app_) launch(timeout);
  return app_.value();
}

std::vector<std::string> AppControl::outputNotes() {
  std::vector<std::string> notes = lastLines(outputWithoutSecrets().value_or(""));
  for (std::string& note : notes) note.insert(0, "the app wrote: ");
  return notes;
}

std::optional<std::string> AppControl::outputWithoutSecrets() {
  return watch_.hasOutput() ? std::optional(watch_.output().textWithout(workspace_.secrets())) : std::nullopt;
}

Failure AppControl::endingFailure(const Ending& ending) {
  const bool started = app_ && app_->everGreeted();
  failedToStart_ = !started;
  Failure failure(Reason::AppError,
                  started ? "the app has " + ending.inWords()
                          : "the app never started: it " + ending.inWords() + " before the probe could answer");
  if (!placeOfEnding_.file.empty()) failure.notes.push_back("it ended during the step at " + placeOfEnding_.spelling());
  if (started && !isChild_ && !isAttached() && (ending.signal == 0 || endingIsKnown_))
    failure.notes.emplace_back("`Start the app` starts it again");
  for (std::string& note : outputNotes()) failure.notes.push_back(std::move(note));
  if (watch_.crash && ending.signal != 0 && !endingIsKnown_)
    std::ranges::move(backtraceNotes(*watch_.crash, workspace_), std::back_inserter(failure.notes));
  if (!started && givesAdvice_) failure.notes.emplace_back(adviceToAskDoctor);
  hasCrashed_ = hasCrashed_ || (ending.signal != 0 && !endingIsKnown_);
  endingIsKnown_ = true;
  // The failure itself says that an app which never started has exited.
  statusIsJudged_ = statusIsJudged_ || !started;
  return failure;
}

bool AppControl::followRestart(Duration timeout) {
  const Stopwatch stopwatch(timeSpentStarting_);
  judgeExitStatus();
  if (!app_ || !app_->followRestart(std::max(timeout, workspace_.settings().stepTimeout))) return false;
  endingIsKnown_ = statusIsJudged_ = false;
  placeOfEnding_ = {};
  return true;
}

Value AppControl::ask(const wire::Request& request) {
  App& app = launched(request.timeout);
  App::Answer answer = app.ask(request);
  if (!answer.reply && !answer.acted && followRestart(request.timeout)) answer = app.ask(request);
  if (answer.reply || answer.acted) placeOfLastContact_ = watch_.currentPlace();
  if (answer.reply && answer.reply->failure) throw Failure(std::move(*answer.reply->failure));
  if (answer.reply && answer.reply->isPostponed) throw wire::Postponed();
  if (answer.reply) return std::move(answer.reply->value);
  // Unlike endingFailure(), this leaves the ending to be reported.
  if (request.isAside) throw Failure(Reason::AppError, "the app has ended");
  if (!answer.acted) throw endingFailure(app.ending().value_or(Ending{}));
  placeOfEnding_ = request.place;
  // Otherwise the next step could take an app that is on its way out for a running one.
  app.ending(deadlineIn(request.timeout));
  return {};
}

void AppControl::pause(Deadline deadline) {
  if (isRunning()) {
    app_->pause(deadline);
  } else {
    awaitUnlessInterrupted({}, deadline);
  }
}

// An app that was just told to close may still be on its way out; one that is staying answers at once.
std::optional<Ending> AppControl::settledEnding(Duration timeout) {
  if (!app_) return std::nullopt;
  askIfRunning(wire::Settle{}, timeout);
  return app_->ending();
}

void AppControl::start(const wire::Request& request) {
  const Duration timeout = request.timeout;
  givesAdvice_ = !request.isDiagnosis;
  if (app_ && !settledEnding(timeout)) return;
  expectNoCrash();
  arguments_.clear();
  launch(timeout);
  App& app = launched(timeout);
  if (const auto ending = app.ending(); ending && !app.everGreeted()) {
    Failure failure = endingFailure(*ending);
    if (givesAdvice_)
      failure.notes.emplace_back("if it should end at once, leave this step out and check `the app has exited`");
    throw Failure(std::move(failure));
  }
}

void AppControl::startWith(std::vector<std::string> arguments, Duration timeout) {
  expectOwnApp("give arguments to");
  if (app_ && !settledEnding(timeout)) {
    throw Failure(Reason::BadInput, "the app is already running", {"an earlier step started it; `Quit the app` first"});
  }
  expectNoCrash();
  arguments_ = std::move(arguments);
  launch(timeout);
}

void AppControl::startAs(std::vector<std::string> command, Duration timeout) {
  ownCommand_ = std::move(command);
  arguments_.clear();
  launchAndExpectProbe(timeout);
}

void AppControl::restart(Duration timeout) {
  expectOwnApp("restart");
  if (isRunning()) quit(timeout);
  launchAndExpectProbe(timeout);
}

void AppControl::launchAndExpectProbe(Duration timeout) {
  expectNoCrash();
  launch(timeout);
  App& app = launched(timeout);
  if (const auto ending = app.ending(); ending && !app.everGreeted()) throw endingFailure(*ending);
}

void AppControl::quit(Duration timeout) {
  App& app = launched(timeout);
  // Closing the windows would hide a late error box, or keep it from coming.
  awaitIdle();
  if (app.ending() && followRestart(timeout)) awaitIdle();
  lookForOpenAlerts();
  if (!app.ending()) placeOfLastContact_ = watch_.currentPlace();
  const Deadline deadline = deadlineIn(timeout);
  const App::Answer answer = app.ask(wire::requestFor(wire::Quit{}, timeout));
  if (answer.reply && answer.reply->failure) throw Failure(*answer.reply->failure);
  app.pause(deadline);
  if (!app.ending()) {
    throw Failure(Reason::AppError, "the app has not ended after " + spellRoughly(timeout),
                  {"if it asks a question first, use `Close the main window` and answer it"});
  }
  expectNoCrash();
}

void AppControl::checkExited(std::optional<Int> code, Duration timeout) {
  const std::optional<Ending> ending = launched(timeout).ending();
  const std::string expected = code ? "exited with code " + std::to_string(*code) : "exited";
  if (!ending && !code && launched(timeout).hasRestartedInPlace()) return;
  if (!ending) throw Failure::mismatch("the app is still running", expected, "running");
  if (ending->signal != 0 && !endingIsKnown_) throw endingFailure(*ending);
  if (code && !ending->isStatusKnown)
    throw Failure(Reason::CapabilityGap, "uit has not started this app, so it cannot learn its exit status");
  if (ending->signal != 0 || (code && *code != ending->code)) {
    throw Failure::mismatch("the app has " + ending->inWords(), expected, ending->inWords());
  }
  endingIsKnown_ = true;
  if (code) statusIsJudged_ = true;
}

void AppControl::checkCrashed(Duration timeout) {
  const std::optional<Ending> ending = launched(timeout).ending();
  if (!ending || ending->signal == 0) {
    throw Failure::mismatch("the app has not crashed", "crashed", ending ? ending->inWords() : "running");
  }
  endingIsKnown_ = true;
}

void AppControl::checkOutputContains(const std::string& text, const wire::Request& request) {
  if (isAttached()) expectOwnApp("read the output of");
  App& app = launched(request.timeout);
  if (containsText(watch_.output().text(), text)) {
    // Asking also takes in the notice of each message that has been printed.
    if (const auto ending = app.ending(); ending && ending->signal == 0) {
      // That is how a test looks at an app that refuses its arguments.
      endingIsKnown_ = true;
      if (!app.everGreeted()) statusIsJudged_ = true;
    }
    if (!request.isQuestion) watch_.accept(text);
    return;
  }
  if (watch_.output().isCut())
    watch_.basis.emptyLook = "the middle of the app's output is cut, past the limit of 16 MiB";
  if (const auto ending = app.ending(); ending && ending->signal != 0 && !endingIsKnown_) throw endingFailure(*ending);
  std::string end;
  for (const std::string& line : lastLines(outputWithoutSecrets().value_or(""))) end += line + "\n";
  throw Failure::mismatch("the app's output does not contain " + spellText(text), "text with " + spellText(text),
                          spellText(end));
}

void AppControl::expectNoCrash() {
  if (!app_ || endingIsKnown_) return;
  const std::optional<Ending> ending = app_->ending(deadlineIn(workspace_.settings().stepTimeout));
  if (ending && (ending->signal != 0 || (ending->code != 0 && !app_->everGreeted()))) throw endingFailure(*ending);
}

bool AppControl::awaitIdle() {
  if (!canAnswer()) return false;
  askIfRunning(wire::AwaitIdle{}, workspace_.settings().stepTimeout);
  return true;
}

void AppControl::lookForOpenAlerts() {
  if (canAnswer()) askIfRunning(wire::LookForOpenAlerts{}, workspace_.settings().stepTimeout);
}

void AppControl::judgeExitStatus() {
  const std::optional<Ending> ending = app_ ? app_->ending() : std::nullopt;
  if (!ending || std::exchange(statusIsJudged_, true)) return;
  if (ending->signal == 0 && ending->code != 0) watch_.noteExit(ending->code, placeOfLastContact_);
}

void AppControl::end() {
  if (!app_) return;
  judgeExitStatus();
  qtVersionOfEndedApp_ = app_->qtVersion();
  const std::shared_ptr<void> kill(nullptr, [this](void*) { app_.reset(); });
  if (workspace_.settings().killsApp || isChild_ || isAttached() || !canAnswer()) return;
  askIfRunning(wire::LeaveEventLoops{}, workspace_.settings().stepTimeout);
  if (const auto ending = app_->awaitLastCode(); ending && ending->signal != 0) watch_.noteCrashOnExit(*ending);
}

std::vector<Incident> AppControl::incidents() {
  judgeExitStatus();
  return watch_.incidents();
}

bool AppControl::canHandOver() { return canAnswer() && arguments_.empty() && !workspace_.hasOwnVariables(); }

void AppControl::handOver() {
  hasCrashed_ = false;
  watch_.beginNextTest();
  askIfRunning(wire::BeginNextTest{}, workspace_.settings().stepTimeout);
}

}  // namespace uit
