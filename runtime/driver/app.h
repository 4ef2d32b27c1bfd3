#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/system/process.h"
#include "runtime/driver/connection.h"
#include "runtime/driver/sandbox.h"
#include "runtime/driver/waiting.h"
#include "runtime/wire/wire.h"

namespace uit {

// Called whenever the driver reads from the probe, also in the middle of a request.
using NoticeHandler = std::function<void(const wire::Notice&)>;

// One run of the app under test, from its start to its end. "The app" is the process that the probe is in, which a
// launcher may have started.
class App {
 public:
  App(const std::vector<std::string>& command, const Environment& environment, const Sandbox& sandbox,
      const Handle& output, NoticeHandler onNotice);

  // Returns when the probe has greeted or the app has ended. Throws an APP_ERROR that says why if neither will happen.
  void awaitProbe(Duration timeout);
  bool everGreeted() const { return process_ != 0; }
  const std::string& qtVersion() const { return qtVersion_; }

  struct Answer {
    // Nothing if the app ended first.
    std::optional<wire::Reply> reply;
    bool acted = false;
  };
  // Throws an APP_ERROR if the app hangs.
  Answer ask(const wire::Request& request);
  // It is connected and owes no reply.
  bool canAnswer();

  // Nothing while it runs. An app that is on its way out is given until the deadline.
  std::optional<Ending> ending(Deadline deadline = {});
  // Returns early if the app ends.
  void pause(Deadline deadline);
  // For an app that was told to end. Waits for a moment, and for some more while any of its processes is working.
  std::optional<Ending> awaitLastCode();

 private:
  // Takes in what has arrived, without waiting.
  void update();
  void takeIn(wire::FromProbe message);
  bool awaitNews(Deadline deadline);
  std::optional<Ending> findEnding(bool gone) const;
  Failure hang(Duration waited) const;

  // Before the processes, so that they are killed before they could see it close.
  ProbeConnection connection_;
  ProcessTree processes_;
  NoticeHandler onNotice_;
  ProcessId process_ = 0;
  std::string qtVersion_;
  bool greeted_ = false;
  bool replyIsOwed_ = false;
  Answer answer_;
  std::optional<Ending> ending_;
};

}  // namespace uit
