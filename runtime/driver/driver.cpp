#include "runtime/driver/driver.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "common/system/files.h"
#include "runtime/driver/apps.h"
#include "runtime/driver/evidence_paths.h"
#include "runtime/driver/file_steps.h"
#include "runtime/driver/filmstrip.h"
#include "runtime/driver/language_and_screen.h"
#include "runtime/driver/programs.h"
#include "runtime/driver/remote_driver.h"
#include "runtime/driver/screen_survey.h"
#include "runtime/driver/steering.h"
#include "runtime/driver/waiting.h"

namespace uit {
namespace {

using namespace std::chrono_literals;

// No event loop tells of a change in a file or in the app's output, so those are polled, quickly at first.
constexpr Duration firstPollPause = 1ms;
constexpr Duration longestPollPause = 25ms;
constexpr Duration evidenceTimeout = 5s;

// One request to the driver itself, with the parts of the test that it may work on.
struct Call {
  std::string text(const char* name) const { return request.arguments.at(name).get<Text>(); }
  std::vector<std::string> list(const char* name) const { return request.arguments.at(name).as<std::vector<Text>>(); }
  Duration duration(const char* name) const { return request.arguments.at(name).get<Duration>(); }
  std::string file(const char* name) const { return workspace.pathOf(text(name)); }

  const wire::Request& request;
  Duration timeout;
  Workspace& workspace;
  Apps& apps;
  AppControl& app;
  Programs& programs;
  FrozenClock& clock;
  Snapshots& snapshots;
  ThreadHolds& holds;
  Value result;
};

[[noreturn]] void refuseUnprovided(const std::string& service) {
  Failure failure(Reason::CapabilityGap, "no vocabulary in use provides " + service,
                  {"declare an act with the clause `provides " + service + "`"});
  failure.isExpectable = true;
  throw Failure(std::move(failure));
}

// The full path of a file whose content a step is about.
std::string fileToRead(Call& call, const char* name) {
  std::string path = call.file(name);
  if (std::error_code none; !std::filesystem::exists(path, none))
    call.app.watch().basis.emptyLook = "there is no file " + spellText(call.text(name));
  return path;
}

void checkNoSuchFile(Call& call) {
  call.app.watch().basis.isNegative = true;
  checkFileDoesNotExist(call.file("path"));
}

void waitOut(Call& call) {
  const Duration duration = call.duration("duration");
  call.workspace.expectWithinTestLimit(duration);
  for (const Deadline deadline = deadlineIn(duration); !hasPassed(deadline);) call.app.pause(deadline);
}

void refuseMissingBody(Call& /*call*/) {
  throw Failure(Reason::BadInput, "the body of this step is missing", {"write its steps in place of this line"});
}

void playGesture(Call& call) { call.clock.playGesture(call.request); }

void answerSnapshotStep(Call& call) {
  call.snapshots.answer(call.request, [&] { call.clock.advanceToNextFrame(call.request); });
}

using VerbHandlers = std::map<std::string, void (*)(Call&), std::less<>>;

VerbHandlers withSnapshotVerbs(VerbHandlers handlers) {
  for (const std::string& verb : Snapshots::verbs()) handlers.emplace(verb, answerSnapshotStep);
  return handlers;
}

const VerbHandlers& verbHandlers() {
  static const VerbHandlers handlers = withSnapshotVerbs({
      {"start", [](Call& c) { c.app.start(c.request); }},
      {"startWith", [](Call& c) { c.app.startWith(c.list("arguments"), c.timeout); }},
      {"startAnother", [](Call& c) { c.apps.startAnother(c.text("name"), c.list("command"), c.timeout); }},
      {"switchApp", [](Call& c) { c.apps.switchTo(c.text("name"), c.timeout); }},
      {"runInBackground", [](Call& c) { c.programs.runInBackground(c.list("command")); }},
      {"restart", [](Call& c) { c.app.restart(c.timeout); }},
      {"quit", [](Call& c) { c.app.quit(c.timeout); }},
      {"reset", [](Call& c) { c.app.askIfRunning(wire::Reset{}, c.timeout); }},
      {"logIn", [](Call&) { refuseUnprovided("login"); }},
      {"navigate", [](Call&) { refuseUnprovided("navigate"); }},
      {"closeScreen", [](Call&) { refuseUnprovided("close"); }},
      {"setEnvironment", [](Call& c) { c.workspace.setVariable(c.text("name"), c.text("value")); }},
      {"wait", waitOut},
      {"hasBody", refuseMissingBody},
      {"hasExited", [](Call& c) { c.app.checkExited(std::nullopt, c.timeout); }},
      {"hasExitedWith", [](Call& c) { c.app.checkExited(c.request.arguments.at("code").get<Int>(), c.timeout); }},
      {"hasCrashed", [](Call& c) { c.app.checkCrashed(c.timeout); }},
      {"outputContains", [](Call& c) { c.app.checkOutputContains(c.text("text"), c.request); }},
      {"writeFile", [](Call& c) { replaceFile(c.file("path"), c.text("text")); }},
      {"copyFile", [](Call& c) { copyFile(c.file("from"), c.file("to")); }},
      {"runProgram", [](Call& c) { c.programs.run(c.list("command"), c.timeout); }},
      {"fileExists", [](Call& c) { checkFileExists(c.file("path")); }},
      {"fileDoesNotExist", checkNoSuchFile},
      {"fileContains",
       [](Call& c) { checkFileContains(fileToRead(c, "path"), c.text("text"), c.workspace.secrets()); }},
      {"fileEquals",
       [](Call& c) { checkFilesAreEqual(fileToRead(c, "path"), fileToRead(c, "other"), c.workspace.secrets()); }},
      {"fileContents", [](Call& c) { c.result = textOfFile(fileToRead(c, "path")); }},
      {"programOutput", [](Call& c) { c.result = c.programs.outputOf(c.list("command"), c.timeout); }},
      {"freezeClock", [](Call& c) { c.clock.freeze(c.request); }},
      {"freezeClockAt", [](Call& c) { c.clock.freeze(c.request); }},
      {"longPress", playGesture},
      {"swipe", playGesture},
      {"flick", playGesture},
      {"pinch", playGesture},
      {"rotate", playGesture},
      {"advanceClockBy", [](Call& c) { c.clock.advanceBy(c.request, c.duration("duration")); }},
      {"advanceClockTo", [](Call& c) { c.clock.advanceTo(c.request, c.duration("time")); }},
      {"advanceClockToNextFrame", [](Call& c) { c.clock.advanceToNextFrame(c.request); }},
      {"resumeClock", [](Call& c) { c.clock.resume(c.request); }},
      {"holdThread", [](Call& c) { c.holds.hold(c.request); }},
      {"holdThreadWhen", [](Call& c) { c.holds.hold(c.request); }},
  });
  return handlers;
}

class LocalDriver final : public Driver {
 public:
  explicit LocalDriver(Settings settings) : workspace_(std::move(settings), secrets()) {}

  Value call(const wire::Request& request) override {
    if (driversAreInterrupted()) throw interruption();
    snapshots_.picturesDiffer = false;
    holds_.notice(request);
    apps_.forEach([&](AppControl& app) { app.watch().enterStep(request.place); });
    mayBeBusy_ = true;
    const auto handler = verbHandlers().find(request.verb);
    // A held thread may be the one that would answer.
    if (!request.message && !request.isRetry && !holds_.wereUsed()) survey_.look(handler == verbHandlers().end());
    if (!request.message) lastStepHadTarget_ = handler == verbHandlers().end() || request.arguments.find("target");
    if (request.message || handler == verbHandlers().end()) return askApp(request);
    const std::size_t lastPicture = filmstrip_.latestOfAct();
    mustPoll_ = true;
    Call call{request, request.timeout, workspace_, apps_, apps_.current(), programs_, clock_, snapshots_, holds_};
    try {
      handler->second(call);
    } catch (const std::filesystem::filesystem_error& error) {
      throw unusableFile(error);
    }
    if (request.wantsPictureAfter && filmstrip_.latestOfAct() == lastPicture) takePictureAfter(request);
    return std::move(call.result);
  }

  void settle(Duration timeout) override { app().askIfRunning(wire::Settle{}, timeout); }

  void awaitChange(Duration timeout) override {
    if (!std::exchange(mustPoll_, false) && app().canAnswer()) {
      app().askIfRunning(wire::AwaitChange{}, timeout);
      return;
    }
    // Within one wait the time left only falls.
    if (timeout > std::exchange(timeLeftAtLastPoll_, timeout)) pollPause_ = firstPollPause;
    app().pause(deadlineIn(std::min(timeout, pollPause_)));
    pollPause_ = std::min(pollPause_ * 3 / 2, longestPollPause);
  }

  std::vector<wire::Notice> takeJournal() override {
    // Asking takes in what has arrived.
    app().isRunning();
    return std::exchange(journal_, {});
  }

  std::vector<wire::Notice> takeSurvey() override { return std::exchange(survey_.notices, {}); }
  bool appIsRunning() override { return app().isRunning(); }
  Duration timeSpentStarting() const override { return apps_.timeSpentStarting(); }
  void expectNoCrash() override {
    apps_.forEach([](AppControl& app) { app.expectNoCrash(); });
  }

  void releaseThreads() override { holds_.releaseAll(); }

  Evidence collectEvidence() override {
    Evidence evidence;
    evidencePaths_.beginNextFailure();
    keepEvidence(evidence.screenshot, "screenshot", ".png", app().canAnswer(), [&](const std::string& file) {
      replaceFile(file, app().ask(wire::TakeScreenshot{lastStepHadTarget_}, evidenceTimeout).content);
    });
    keepEvidence(evidence.tree, "tree", ".txt", app().canAnswer(), [&](const std::string& file) {
      replaceFile(file, secrets().hide(app().ask(wire::DescribeScreen{}, evidenceTimeout)));
    });
    if (snapshots_.picturesDiffer) keepComparedPictures(evidence);
    const std::optional<std::string> output = apps_.outputWithoutSecrets();
    keepEvidence(evidence.output, "output", ".txt", output.has_value(),
                 [&](const std::string& file) { replaceFile(file, output.value_or("")); });
    return evidence;
  }

  void forgetLastTarget() override { lastStepHadTarget_ = false; }
  const Filmstrip* filmstrip() const override { return &filmstrip_; }
  std::size_t outputSize() override { return apps_.main().watch().outputSize(); }
  std::size_t outputSizeAtStart() const override { return apps_.main().outputSizeAtStart(); }

  std::optional<std::string> wholeOutput() override {
    AppWatch& watch = apps_.main().watch();
    if (!watch.hasOutput() || watch.output().isCut()) return std::nullopt;
    return watch.output().text();
  }

  std::string scratchFolder() override { return workspace_.sandbox().scratch(); }
  std::string homeFolder() override { return workspace_.sandbox().home(); }

  std::shared_ptr<KeptFolders> shareFolders() override { return workspace_.shareSandbox(); }
  void startFrom(const std::shared_ptr<KeptFolders>& kept) override {
    workspace_.startFrom(std::dynamic_pointer_cast<Sandbox>(kept));
  }

  bool appFailedToStart() const override { return apps_.anyFailedToStart(); }
  std::string qtVersion() const override { return apps_.main().qtVersion(); }

  Basis basisOfLastAnswer() const override { return app().watch().basis; }

  bool awaitIdle() override {
    mayBeBusy_ = false;
    bool anyRuns = false;
    apps_.forEach([&](AppControl& app) { anyRuns = app.awaitIdle() || anyRuns; });
    return anyRuns;
  }

  void awaitIdleAfterActs() override {
    if (mayBeBusy_) awaitIdle();
  }

  void lookForOpenAlerts() override {
    survey_.look(false);
    apps_.forEach([](AppControl& app) { app.lookForOpenAlerts(); });
  }
  void expectTranslation() override {
    const std::string& language = workspace_.settings().language;
    const bool isEnglish = language.empty() || language == "en" || language.starts_with("en_");
    if (!isEnglish && !hasTranslated_ && !qtVersion().empty()) throwNothingTranslated(language);
  }

  void endApp() override {
    apps_.forEach([](AppControl& app) { app.end(); });
  }
  std::vector<Incident> incidents() override { return apps_.incidents(); }
  void forgetIncidents() override {
    apps_.forEach([](AppControl& app) { app.watch().forgetIncidents(); });
  }
  bool appHasCrashed() const override { return apps_.anyHasCrashed(); }

  bool canHandOver(const Settings& next) override {
    const Settings& now = workspace_.settings();
    return next.command == now.command && next.environment == now.environment && next.adapters == now.adapters &&
           next.language == now.language && next.screen == now.screen && apps_.isMainAlone() &&
           apps_.main().canHandOver();
  }

  void handOver(const Settings& next) override {
    programs_.endAll();
    workspace_.takeSettings(next);
    app().handOver();
    evidencePaths_ = {};
  }

  void finishHandOver() override { workspace_.emptyScratchFolder(); }

 private:
  AppControl& app() { return apps_.current(); }
  const AppControl& app() const { return apps_.current(); }

  bool takeNotice(const wire::Notice& notice) {
    hasTranslated_ = hasTranslated_ || std::holds_alternative<wire::TranslatedNotice>(notice);
    if (const auto* picture = std::get_if<wire::StepPicture>(&notice)) {
      filmstrip_.add(*picture);
    } else if (std::holds_alternative<wire::RecordedStep>(notice) ||
               std::holds_alternative<wire::OfferedChecks>(notice) ||
               std::holds_alternative<wire::TypedSecret>(notice)) {
      journal_.push_back(notice);
    } else {
      return survey_.take(notice);
    }
    return true;
  }

  // For an act that the probe had no part in.
  void takePictureAfter(const wire::Request& step) {
    const wire::Request request{.verb = step.verb, .wantsPictureOfStart = true, .wantsPictureAfter = true};
    try {
      if (app().canAnswer()) app().askIfRunning(wire::Settle{}, request);
    } catch (const Failure&) {
      // A test must end the same way without pictures. The next step that needs the app says what is wrong with it.
    }
  }

  void keepComparedPictures(Evidence& evidence) {
    std::optional<wire::ComparedPictures> pictures;
    const auto keep = [&](std::string& path, const char* name, auto which) {
      keepEvidence(path, name, ".png", app().canAnswer(), [&](const std::string& file) {
        if (!pictures) pictures = app().ask(wire::FetchLastComparison{}, evidenceTimeout);
        if (const std::optional<wire::Bytes>& picture = (*pictures).*which) replaceFile(file, picture->content);
      });
    };
    keep(evidence.expectedImage, "expected", &wire::ComparedPictures::expected);
    keep(evidence.seenImage, "seen", &wire::ComparedPictures::seen);
    keep(evidence.differenceImage, "difference", &wire::ComparedPictures::difference);
  }

  Value askApp(const wire::Request& request) {
    try {
      return app().ask(request);
    } catch (Failure& failure) {
      if (clock_.isFrozen() && (failure.meansFalse() || failure.reason == Reason::NotActionable))
        failure.notes.emplace_back("the clock is frozen: a timer or a transition needs `Advance the clock`");
      if (holds_.wereUsed() && failure.reason == Reason::AppError && app().isRunning())
        failure.notes.emplace_back("it may be waiting for a thread that this test holds");
      throw;
    }
  }

  // Evidence is a courtesy: what cannot be had must not hide the failure it is about.
  template <class Write>
  void keepEvidence(std::string& path, const std::string& name, const char* extension, bool available,
                    Write write) noexcept {
    try {
      if (!available) return;
      const std::string file = evidencePaths_.pathOf(name, extension, workspace_.settings());
      write(file);
      if (std::filesystem::exists(file)) path = file;
    } catch (const std::exception&) {
      path.clear();
    }
  }

  Workspace workspace_;
  Programs programs_{workspace_};
  std::vector<wire::Notice> journal_;
  Filmstrip filmstrip_;
  Apps apps_{workspace_, [this](const wire::Notice& notice) { return takeNotice(notice); }};
  FrozenClock clock_{workspace_, apps_};
  Snapshots snapshots_{workspace_, [this](const wire::Request& request) { return app().ask(request); }};
  ThreadHolds holds_{workspace_, apps_};
  ScreenSurvey survey_{workspace_, apps_};
  bool hasTranslated_ = false;
  bool mustPoll_ = false;
  bool mayBeBusy_ = false;
  bool lastStepHadTarget_ = false;
  Duration pollPause_ = firstPollPause;
  Duration timeLeftAtLastPoll_{};
  EvidencePaths evidencePaths_;
};

}  // namespace

std::unique_ptr<Driver> makeDriver(Settings settings) {
  if (!settings.host.empty()) return makeRemoteDriver(std::move(settings));
  return std::make_unique<LocalDriver>(std::move(settings));
}

std::vector<std::string> driverVerbs() {
  std::vector<std::string> verbs;
  for (const auto& handler : verbHandlers()) verbs.push_back(handler.first);
  return verbs;
}

}  // namespace uit
