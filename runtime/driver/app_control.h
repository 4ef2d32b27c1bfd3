#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/driver/app.h"
#include "runtime/driver/app_watch.h"
#include "runtime/driver/workspace.h"

namespace uit {

// The app over the whole of a test: starting and quitting it, and what its ending means for the next step.
//
// An act during which the app ends has still happened, so that the next line can check for that ending. If no check
// does, the next step that needs the app fails; a crash also fails the test at its end.
class AppControl {
 public:
  AppControl(Workspace& workspace, NoticeHandler onNotice) : workspace_(workspace), onNotice_(std::move(onNotice)) {}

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
    if (app_ && !app_->ending()) app_->ask(wire::requestFor(message, context));
  }
  bool isRunning() { return app_ && !app_->ending(); }
  bool canAnswer() { return app_ && app_->canAnswer(); }
  std::string qtVersion() const { return app_ ? app_->qtVersion() : qtVersionOfEndedApp_; }
  // Returns early if the app ends meanwhile.
  void pause(Deadline deadline);

  void start(Duration timeout);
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

  // These five are as in Driver.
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
  App& launched(Duration timeout);
  std::optional<Ending> settledEnding(Duration timeout);
  Failure endingFailure(const Ending& ending);
  std::vector<std::string> outputNotes();
  void judgeExitStatus();

  Workspace& workspace_;
  NoticeHandler onNotice_;
  AppWatch watch_;
  std::optional<App> app_;
  std::vector<std::string> arguments_;
  Duration timeSpentStarting_{};
  std::size_t outputSizeAtStart_ = 0;
  bool failedToStart_ = false;
  // A check has accepted the app's ending, or a failure has reported it.
  bool endingIsKnown_ = false;
  // Of the act during which it ended.
  wire::Place placeOfEnding_;
  // Of the last step that reached the running app.
  wire::Place placeOfLastContact_;
  // A check has expected this run's exit status, or it is an incident already.
  bool statusIsJudged_ = false;
  bool hasCrashed_ = false;
  std::string qtVersionOfEndedApp_;
};

}  // namespace uit
