// The driver runs verbs for one test. It owns the test's folders and its app, which it starts at the first verb that
// needs one and ends, with every process the app started, when it is destroyed. Drivers share nothing, so each may
// run on its own thread.
#pragma once

#include <uit/outcome.h>
#include <uit/settings.h>

#include <memory>
#include <string>
#include <vector>

#include "runtime/driver/secrets.h"
#include "runtime/wire/wire.h"

namespace uit {

class Driver {
 public:
  virtual ~Driver() = default;

  // An act waits for its target up to the request's timeout, then happens once. A check or a read asks once.
  // Throws Failure.
  virtual Value call(const wire::Request& request) = 0;
  // Sends one of wire/messages.h to the probe. Starts the app if it has never run.
  template <class Message>
  typename Message::Reply ask(const Message& message, Duration timeout) {
    return wire::unpack<typename Message::Reply>(call(wire::requestFor(message, timeout)));
  }
  // The RecordedStep and OfferedChecks notices that have come since the last call. Never waits.
  virtual std::vector<wire::Notice> takeJournal() { return {}; }
  virtual bool appIsRunning() { return false; }

  // Returns when a running app has handled all it has queued. Starts no app.
  virtual void settle(Duration timeout) = 0;
  // The pause between two attempts at a check: returns when the app, or a file, may have changed. Starts no app.
  virtual void awaitChange(Duration timeout) = 0;
  // Starting the app has its own time limit, so steps leave this out of theirs.
  virtual Duration timeSpentStarting() const = 0;
  // Throws an APP_ERROR if the app has crashed and no step has asked about that. Called as a test ends.
  virtual void expectNoCrash() = 0;
  // Lets every thread that the test has held go on. Called before `after each`.
  virtual void releaseThreads() {}
  // No failure that comes of this is the one that a @fails test expects.
  virtual bool appFailedToStart() const { return false; }
  // Empty if no app has loaded the probe.
  virtual std::string qtVersion() const { return {}; }
  // Under `--reuse-app`: gets ready for another test, with the same app and home folder and an empty scratch folder.
  // False if the app is not running as `next` would start it; that test then needs a new driver.
  virtual bool handOver(const Settings& /*next*/) { return false; }

  // Writes into the settings' evidence folder, under names that no earlier call used. Never throws.
  virtual Evidence collectEvidence() = 0;

  virtual std::string scratchFolder() = 0;
  virtual std::string homeFolder() = 0;

  // The secrets this test has read. The driver keeps them out of every file it writes.
  Secrets& secrets() { return secrets_; }

 private:
  Secrets secrets_;
};

std::unique_ptr<Driver> makeDriver(Settings settings);

// The verbs of stdlib/ that the driver answers itself. It sends all others to the probe.
std::vector<std::string> driverVerbs();

}  // namespace uit
