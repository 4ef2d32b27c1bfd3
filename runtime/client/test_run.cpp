// From the parts of a test to its verdict: what failed, what the app did besides, and whether @fails expected it.
#include <uit/client.h>

#include <algorithm>

#include "runtime/client/incidents.h"
#include "runtime/client/session.h"

namespace uit {
namespace {

// Gives the failure of a part of a test, whatever a `code` step may have thrown.
std::optional<Failure> failureOf(Callback<void> part) {
  try {
    part();
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure;
  } catch (const std::exception& exception) {
    return Failure(Reason::AppError, std::string("a step threw an exception: ") + exception.what());
  }
}

class TestRunner {
 public:
  enum AtTheEnd { EndAppUnlessKept, LeaveAppRunning };
  explicit TestRunner(Session& session, AtTheEnd atTheEnd = EndAppUnlessKept)
      : session_(session), driver_(session.driver()), atTheEnd_(atTheEnd) {}

  Outcome runPart(Callback<void> part) {
    session_.restartTestClock();
    passes(part);
    releaseThreads();
    if (outcome_.failures.empty()) passesAfterLastStep([&] { driver_.expectNoCrash(); });
    return finish(outcome_.failures.empty());
  }

  Outcome runWhole(const TestRun& test) {
    session_.expectFailure(test.expectedToFail);
    session_.restartTestClock();
    if (!passes(test.setUp)) {
      objection_ = "it failed before its own first line";
    } else if (!passes(test.body) && isSetUpError(outcome_.failures.back().failure)) {
      objection_ = "this is a mistake in the test or in its set-up";
    }
    session_.restartTestClock();
    releaseThreads();
    awaitIdle();
    if (!passes(test.cleanUp)) objection_ = "`after each` must pass";
    awaitIdle();
    lookAtApp();
    endAppAndJudgeIncidents(test);
    session_.forgetIncidents();
    if (session_.settings().incidents.strict && driver_.appHasCrashed()) objection_ = "a crash is never the known bug";
    return finish(test.expectedToFail ? failedAsExpected() : outcome_.failures.empty());
  }

 private:
  bool passes(Callback<void> part) {
    const std::optional<Failure> failure = failureOf(part);
    if (failure) session_.pauseAt(outcome_.failures.emplace_back(session_.explain(*failure)));
    for (StepRecord& record : session_.takeRecords()) outcome_.steps.push_back(std::move(record));
    return !failure;
  }

  // A failure that no step has met is shown at the last one.
  void passesAfterLastStep(Callback<void> part) {
    if (passes(part) || outcome_.steps.empty()) return;
    const StepRecord& last = outcome_.steps.back();
    outcome_.failures.back().trace = {{last.text, last.file, last.line, last.duration, true, {}}};
  }

  // After a failure the app may be in any state, and a second failure would only hide the first.
  void alsoAfterFailure(Callback<void> part) {
    if (outcome_.failures.empty()) return passesAfterLastStep(part);
    failureOf(part);
  }

  void releaseThreads() {
    alsoAfterFailure([&] { driver_.releaseThreads(); });
  }
  void awaitIdle() {
    alsoAfterFailure([&] { driver_.awaitIdleAfterActs(); });
  }
  void lookAtApp() {
    alsoAfterFailure([&] {
      driver_.lookForOpenAlerts();
      driver_.expectNoCrash();
    });
    if (const std::optional<Failure> failure = failureOf([&] { driver_.expectTranslation(); })) {
      objection_ = "it did not run in the language that was asked for";
      if (outcome_.failures.empty()) passesAfterLastStep([&] { throw Failure(*failure); });
    }
  }

  bool isSetUpError(const Failure& failure) const {
    const bool sawNothing = failure.reason == Reason::BadInput || failure.reason == Reason::CapabilityGap;
    return (sawNothing && !failure.isExpectable) || driver_.appFailedToStart();
  }

  bool hasErrorIncident() {
    alsoAfterFailure([&] { outcome_.incidents = session_.incidents(); });
    return std::ranges::any_of(outcome_.incidents, &Incident::isError);
  }

  void endAppAndJudgeIncidents(const TestRun& test) {
    // The screen can only be had while the app runs.
    Evidence evidence;
    const bool hadError = hasErrorIncident();
    if (hadError && outcome_.failures.empty()) {
      driver_.forgetLastTarget();
      evidence = driver_.collectEvidence();
      const Incident& first = *std::ranges::find_if(outcome_.incidents, &Incident::isError);
      session_.pauseAt({failureFor(first), traceTo(first), evidence});
    }
    const bool mayBeKept = !hadError && outcome_.failures.empty();
    if (atTheEnd_ == EndAppUnlessKept && !(mayBeKept && test.keepsApp())) alsoAfterFailure([&] { driver_.endApp(); });
    if (!hasErrorIncident()) return;

    const auto errors = [&](auto wanted) {
      return std::ranges::any_of(outcome_.incidents, [&](auto& each) { return each.isError && wanted == each.kind; });
    };
    if (errors(IncidentKind::EmptyCheck)) objection_ = "a check that looks at nothing is a mistake in the test";
    if (session_.settings().incidents.strict && (errors(IncidentKind::Sanitizer) || errors(IncidentKind::CrashOnExit)))
      objection_ = "a crash is never the known bug";
    if (!outcome_.failures.empty()) return;
    const Incident& first = *std::ranges::find_if(outcome_.incidents, &Incident::isError);
    outcome_.failures.push_back({failureFor(first), traceTo(first), hadError ? evidence : driver_.collectEvidence()});
  }

  std::vector<StepRecord> traceTo(const Incident& incident) const {
    for (const StepRecord& step : outcome_.steps) {
      if (step.line == incident.line && step.file == incident.file)
        return {{step.text, step.file, step.line, step.duration, true, {}}};
    }
    return {};
  }

  bool failedAsExpected() {
    if (outcome_.failures.empty()) {
      outcome_.failures.push_back({Failure(Reason::CheckFailed, "this test is tagged @fails, but it passed"), {}, {}});
      return false;
    }
    if (!objection_.empty())
      outcome_.failures.back().failure.notes.push_back("the tag @fails does not cover this run: " + objection_);
    return objection_.empty();
  }

  Outcome finish(bool passed) {
    outcome_.status = passed ? Outcome::Status::Passed : Outcome::Status::Failed;
    outcome_.duration = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_);
    return std::move(outcome_);
  }

  Session& session_;
  Driver& driver_;
  const AtTheEnd atTheEnd_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Outcome outcome_;
  // Why what went wrong cannot be the known bug that @fails stands for. Empty if it can.
  std::string objection_;
};

// One outcome for the test and for the `before all` that came before it.
Outcome afterPrelude(Session& session, Callback<Outcome> test) {
  if (!session.prelude) return test();
  Outcome prelude = *std::exchange(session.prelude, std::nullopt);
  if (prelude.status == Outcome::Status::Failed) return prelude;
  Outcome outcome = test();
  outcome.steps.insert(outcome.steps.begin(), prelude.steps.begin(), prelude.steps.end());
  outcome.incidents.insert(outcome.incidents.begin(), prelude.incidents.begin(), prelude.incidents.end());
  outcome.duration += prelude.duration;
  return outcome;
}

}  // namespace

Outcome Client::run(const TestRun& test) {
  return afterPrelude(*session_, [&] { return TestRunner(*session_).runWhole(test); });
}

Outcome Client::run(Callback<void> test, Callback<void> cleanUp, bool expectedToFail) {
  const auto nothing = [] {};
  const auto always = [] { return true; };
  return TestRunner(*session_, TestRunner::LeaveAppRunning).runWhole({nothing, test, cleanUp, expectedToFail, always});
}

Outcome Client::runPart(Callback<void> part) {
  return afterPrelude(*session_, [&] { return TestRunner(*session_).runPart(part); });
}

}  // namespace uit
