#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/driver/app.h"
#include "runtime/driver/app_watch.h"
#include "runtime/driver/workspace.h"

namespace uit {

// Sees each notice first, and gives whether it has taken it. The others are for the app's watch.
using NoticeFilter = std::function<bool(const wire::Notice&)>;

// The app over the whole of a test: starting and quitting it, and what its ending means for the next step.
//
// An act during which the app ends has still happened, so that the next line can check for that ending. If no check
// does, the next step that needs the app fails; a crash also fails the test at its end.
class AppControl {
 public:
  AppControl(Workspace& workspace, NoticeFilter takesNotice);
  // For a Qt program that the parent's app has started. It shares the parent's output.
  AppControl(AppControl& parent, const AppProcesses::Filter& isTheProgram);
  AppControl(const AppControl&) = delete;

  bool isChild() const { return isChild_; }
  // Up to date. Null unless this has started an app.
  const AppProcesses* ownProcesses();

  // Starts the app if it has never run.
  Value ask(const wire::Request& request);
  // The context is a time limit, or the step on whose behalf the message is sent.
  template <class Message, class Context>
  typename Message::Reply ask(const Message& message, const Context& context) {
    return wire::unpack<typename Message::Reply>(ask(wire::requestFor(message, context)));
  }
  // Does nothing unless the app is running.
  template <class Message, class Context>
  void askIfRunning(const Message& message, const Context& context) {
    if (isRunning()) app_->ask(wire::requestFor(message, context));
  }
  bool isRunning() { return app_ && !app_->ending(); }
  bool canAnswer() { return app_ && app_->canAnswer(); }
  std::string qtVersion() const { return app_ ? app_->qtVersion() : qtVersionOfEndedApp_; }
  // Returns early if the app ends meanwhile.
  void pause(Deadline deadline);

  void start(const wire::Request& request);
  void startIfNeverRun(Duration timeout) { launched(timeout); }
  // With this command in place of the settings' own.
  void startAs(std::vector<std::string> command, Duration timeout);
  void startWith(std::vector<std::string> arguments, Duration timeout);
  void restart(Duration timeout);
  void quit(Duration timeout);
  bool failedToStart() const { return failedToStart_; }
  Duration timeSpentStarting() const { return timeSpentStarting_; }
  std::size_t outputSizeAtStart() const { return outputSizeAtStart_; }

  void checkExited(std::optional<Int> code, Duration timeout);
  void checkCrashed(Duration timeout);
  void checkOutputContains(const std::string& text, const wire::Request& request);
  void expectNoCrash();

  // Nothing if no app was started.
  std::optional<std::string> outputWithoutSecrets();

  // As Driver's awaitIdle(), lookForOpenAlerts(), endApp(), incidents() and appHasCrashed(), for this one app.
  bool awaitIdle();
  void lookForOpenAlerts();
  void end();
  std::vector<Incident> incidents();
  bool hasCrashed() const { return hasCrashed_; }

  AppWatch& watch() { return watch_; }
  const AppWatch& watch() const { return watch_; }

  // The app runs with no arguments or variables of this test's own.
  bool canHandOver();
  void handOver();

 private:
  void launch(Duration timeout);
  void launchAndExpectProbe(Duration timeout);
  std::vector<std::string> commandLine() const;
  App::Observers observers();
  bool isAttached() const { return workspace_.settings().attaches && ownCommand_.empty(); }
  void expectOwnApp(const std::string& deed) const;
  bool followRestart(Duration timeout);
  App& launched(Duration timeout);
  std::optional<Ending> settledEnding(Duration timeout);
  Failure endingFailure(const Ending& ending);
  std::vector<std::string> outputNotes();
  void judgeExitStatus();

  Workspace& workspace_;
  NoticeFilter takesNotice_;
  AppWatch ownWatch_;
  AppWatch& watch_ = ownWatch_;
  bool isChild_ = false;
  bool givesAdvice_ = true;
  std::vector<std::string> ownCommand_;
  std::vector<std::string> arguments_;
  // With the time for which a debugger has had the app stopped.
  Duration timeSpentStarting_{};
  std::size_t outputSizeAtStart_ = 0;
  std::optional<App> app_;
  bool failedToStart_ = false;
  // A check has accepted the app's ending, or a failure has reported it.
  bool endingIsKnown_ = false;
  // The act during which the app ended.
  wire::Place placeOfEnding_;
  // The last step that reached the running app.
  wire::Place placeOfLastContact_;
  // A check has expected this run's exit status, or it is an incident already.
  bool statusIsJudged_ = false;
  bool hasCrashed_ = false;
  std::string qtVersionOfEndedApp_;
};

}  // namespace uit
