// The driver runs verbs for one test. It owns the test's folders and its app, which it starts at the first verb that
// needs one and ends, with every process the app started, when it is destroyed. Drivers share nothing, so each may
// run on its own thread.
#pragma once

#include <uit/outcome.h>
#include <uit/settings.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/driver/secrets.h"
#include "runtime/wire/wire.h"

namespace uit {

class Filmstrip;
class KeptFolders;

// What an answer rests on.
struct Basis {
  // The check holds when something is not so.
  bool isNegative = false;
  // Why there was nothing to look at, if there was not.
  std::optional<std::string> emptyLook;
};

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
  // The RecordedStep, OfferedChecks and TypedSecret notices that have come since the last call. Never waits.
  virtual std::vector<wire::Notice> takeJournal() { return {}; }
  // What the probe has told for the audit and coverage since the last call.
  virtual std::vector<wire::Notice> takeSurvey() { return {}; }
  virtual bool appIsRunning() { return false; }

  // Returns when a running app has handled all it has queued. Starts no app.
  virtual void settle(Duration timeout) = 0;
  // The pause between two attempts at a check: returns when the app, or a file, may have changed. Starts no app.
  virtual void awaitChange(Duration timeout) = 0;
  // Starting the app has its own time limit, so steps leave this out of theirs.
  virtual Duration timeSpentStarting() const = 0;
  // Throws an APP_ERROR if the app has crashed and no step has asked about that. Called as a test ends.
  virtual void expectNoCrash() = 0;
  // Throws if an app has run in a language other than English, and has translated nothing.
  virtual void expectTranslation() {}
  // Lets every thread that the test has held go on. Called before `after each`.
  virtual void releaseThreads() {}
  // No failure that comes of this is the one that a @fails test expects.
  virtual bool appFailedToStart() const { return false; }
  // Empty if no app has loaded the probe.
  virtual std::string qtVersion() const { return {}; }

  // Of the last call, whether it failed or not.
  virtual Basis basisOfLastAnswer() const { return {}; }
  // Returns once nothing more will come of what was done to the app, or after a second. False if no app runs.
  virtual bool awaitIdle() { return false; }
  // The same, unless there was no call since the last such wait.
  virtual void awaitIdleAfterActs() {}
  // Each error box that is open, and that no step has named, becomes an incident.
  virtual void lookForOpenAlerts() {}
  // Lets the app leave its event loops and run its last code, then kills what is left.
  virtual void endApp() {}
  // Before the project's rules are applied, and with secrets still in them.
  virtual std::vector<Incident> incidents() { return {}; }
  virtual void forgetIncidents() {}
  // The app has crashed in this test, and no check expected it.
  virtual bool appHasCrashed() const { return false; }

  // Under `--reuse-app`: whether the app is running as `next` would start it.
  virtual bool canHandOver(const Settings& /*next*/) { return false; }
  // Gets ready for another test, with the same app and home folder.
  virtual void handOver(const Settings& /*next*/) {}
  // Empties the scratch folder, once the app has been reset and has let go of its files.
  virtual void finishHandOver() {}

  // For `before all`: this test's folders, which then outlive the driver.
  virtual std::shared_ptr<KeptFolders> shareFolders() {
    throw Failure(Reason::CapabilityGap, "`before all` needs folders, and this driver has none");
  }
  // Before any other call: the test works in those folders, put back as they were kept.
  virtual void startFrom(const std::shared_ptr<KeptFolders>& /*kept*/) {}

  // Writes into the settings' evidence folder, under names that no earlier call used. Never throws.
  virtual Evidence collectEvidence() = 0;
  // The failure is not about what the last step looked at, so its screenshot marks nothing.
  virtual void forgetLastTarget() {}
  // The pictures that requests have asked for.
  virtual const Filmstrip* filmstrip() const { return nullptr; }
  // How many bytes the app has printed in this test: so far, and when it had last started.
  virtual std::size_t outputSize() { return 0; }
  virtual std::size_t outputSizeAtStart() const { return 0; }
  // With its secrets still in it. Nothing if its middle is cut.
  virtual std::optional<std::string> wholeOutput() { return std::nullopt; }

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
