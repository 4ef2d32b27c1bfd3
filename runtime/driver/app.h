#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/driver/app_processes.h"
#include "runtime/driver/waiting.h"
#include "runtime/wire/wire.h"

namespace uit {

// Called whenever the driver reads from the probe, also in the middle of a request.
using NoticeHandler = std::function<void(const wire::Notice&)>;

// One run of the app under test, from its start to its end. "The app" is the process that the probe is in, which a
// launcher may have started.
class App {
 public:
  // The time for which a debugger has the app stopped is added to `standstill`, and to every deadline here.
  struct Observers {
    NoticeHandler onNotice;
    Duration& standstill;
  };
  // The first Qt program among the processes. They all end with this object.
  App(std::shared_ptr<AppProcesses> processes, Observers observers);
  // A program that the driver has not started: one among an app's processes or, without those, a launched app.
  App(std::unique_ptr<ProbeConnection> connection, std::shared_ptr<AppProcesses> processes, Observers observers);
  App(const App&) = delete;
  ~App();

  // Null for a launched app.
  const std::shared_ptr<AppProcesses>& processes() const { return processes_; }

  // Returns when the probe has greeted or the app has ended. Throws an APP_ERROR that says why if neither will happen.
  void awaitProbe(Duration timeout);
  bool everGreeted() const { return greeting_.has_value(); }
  std::string qtVersion() const { return greeting_ ? greeting_->qtVersion : ""; }

  struct Answer {
    // Nothing if the app ended first.
    std::optional<wire::Reply> reply;
    bool acted = false;
  };
  // Throws an APP_ERROR if the app hangs.
  Answer ask(const wire::Request& request);
  // The app is connected and owes no reply.
  bool canAnswer();

  // Nothing while it runs. An app that is on its way out is given until the deadline.
  std::optional<Ending> ending(Deadline deadline = {});
  // Returns early if the app ends.
  void pause(Deadline deadline);
  // For an app that was told to end. Waits for a moment, and for some more while any of its processes is working.
  std::optional<Ending> awaitLastCode();

  // After the app has exited: goes on with the copy of itself that it has started, if that greets in time.
  bool followRestart(Duration timeout);
  // The process has made a new application or run a new program, and no step has gone to that yet.
  bool hasRestartedInPlace() const { return hasRestartedInPlace_; }

 private:
  // Takes in what has arrived, without waiting.
  void update();
  // False if nothing has come within a moment.
  bool takeInQuickAnswer();
  void takeIn(wire::FromProbe message);
  bool isNextOfThisApp(const AppProcesses::Arrival& arrival) const;
  bool awaitNews(Deadline& deadline);
  bool isStopped() const;
  bool isGone() const;
  std::optional<Ending> findEnding(bool gone) const;
  Answer askOnce(const wire::Request& request);
  Failure hang(Duration waited) const;

  std::unique_ptr<ProbeConnection> connection_;
  std::shared_ptr<AppProcesses> processes_;
  Observers observers_;
  bool ownsProcesses_;
  // The app is the command's own, so a launcher's ending may stand for its ending.
  bool isOfCommand_;
  ProcessId process_ = 0;
  // The last one, also after its probe has gone.
  std::optional<wire::Greeting> greeting_;
  bool greeted_ = false;
  bool saidFarewell_ = false;
  bool hasRestartedInPlace_ = false;
  bool replyIsOwed_ = false;
  bool hasMadeProgress_ = false;
  // A probe that had connected before the last act is no restart that came of it.
  std::size_t arrivalsBeforeLastAct_ = 0;
  Answer answer_;
  std::optional<Ending> ending_;
};

}  // namespace uit
