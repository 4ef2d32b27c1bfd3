// The state of one running test: its open statements, their deadlines, and the record of what has run.
#pragma once

#include <uit/client.h>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "runtime/driver/driver.h"

namespace uit {

class Session {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Session(const Settings& settings);
  Session(Driver& driver, Settings settings);
  // Ends an app of its own that is still running, and prints the incidents that no test has reported.
  ~Session();

  Driver& driver() { return driver_; }
  const Settings& settings() const { return settings_; }
  // Under @fails, what the app shows may be the bug, so no reference is written.
  void expectFailure(bool expected) { expectsFailure_ = expected; }

  void openStep(const Line& line);
  void finishStep();
  void closeStep(bool failed);
  void within(Duration limit);
  void throughout(Duration length);
  void directly();
  void say(const Text& wording);

  // The last two throw wire::Postponed if their target is not ready.
  enum class Kind { Look, Act, ActThatYields, PostponedAct };
  // Every verb goes through here. `since` is when the waiting for it began.
  Value call(std::string_view verb, Arguments arguments, Time since, Kind kind = Kind::Look);
  // An act. Each `whenever` has its turn before it, and while it waits for its target.
  void act(std::string_view verb, Arguments arguments);
  // One attempt: all checks and reads inside it ask once. Failures that mean "false" become the verdict.
  Verdict attempt(Callback<Verdict> condition);
  // An attempt whose answer may well be no.
  Verdict question(Callback<Verdict> condition);
  // The attempt of a `check not`: whether the condition is false.
  bool denies(Callback<Verdict> condition);
  // Attempts until it holds or the deadline has passed. Inside an attempt, just once. A negative check holds only
  // once it also does in the idle app.
  Verdict await(Callback<Verdict> condition);
  // Repeats a read while its element is not there yet.
  Value awaitValue(std::string_view verb, const Arguments& arguments);
  bool inAttempt() const { return attempts_ > 0; }
  // The outermost check is past its first attempt.
  bool isRetrying() const { return retrying_; }
  // For a failure that did not fail its statement.
  void forgetSteps();

  // The time that the app takes to start does not count.
  Time now() const;
  Duration timeLeft(Time since) const;
  void keepTime() const;
  void restartTestClock();
  // The time that this takes counts towards no limit.
  void standStill(Callback<void> pause);

  // The failure, with the chain of statements that was running when it was thrown.
  TestFailure traced(const Failure& failure);
  // The same with its evidence.
  TestFailure explain(const Failure& failure);
  // Calls `onFailure`, while time stands still.
  void pauseAt(const TestFailure& failure);
  Failure withoutSecrets(Failure failure);
  std::vector<StepRecord> takeRecords();

  // The innermost statement is a test's own loop.
  void noteLoop(bool hasRounds);
  // Those of the app and those of the test's own checks, as the project's rules leave them.
  std::vector<Incident> incidents();
  void forgetIncidents();

  struct WheneverEntry {
    std::string text;
    std::string file;
    int line;
    std::function<Verdict()> condition;
    std::function<void()> body;
  };

  std::map<std::string, Provider, std::less<>> providers;
  // A debugger hears of each failure here, while the app is as that left it.
  std::function<void(const TestFailure&)> onFailure;
  std::vector<WheneverEntry> whenevers;
  // The outcome of `before all`, until the test has made it part of its own.
  std::optional<Outcome> prelude;

 private:
  struct Running {
    StepRecord record;
    Time start;
    std::optional<Time> deadline;
    bool directly = false;
    bool isInAttempt = false;
    std::optional<Duration> throughout;
    // The driver's, as the step began.
    Duration timeSpentStarting{};
    bool isWhenever = false;
  };
  // What the answer of the outermost check's latest attempt rests on.
  struct Grounds {
    bool isNegative = false;
    std::vector<std::string> emptyLooks;
  };
  using Place = std::pair<std::string, int>;

  Running& innermost();
  std::vector<StepRecord>& currentRecords();
  Verdict attemptAfresh(Callback<Verdict> condition, std::size_t recordsBefore);
  Verdict keepWatching(Callback<Verdict> condition, std::size_t& recordsBefore, Time since, Duration length);
  Verdict confirmWhenIdle(Callback<Verdict> condition, std::size_t recordsBefore);
  // These two give whether a body has run.
  bool runWhenevers();
  bool runIfItHolds(const WheneverEntry& whenever);
  bool mayRunWhenevers() const;
  // The pause between two attempts of a check or a read.
  void awaitNextAttempt(Duration limit, std::size_t& recordsBefore);
  void dropRecordsFrom(std::size_t first);
  wire::Place outermostPlace() const;
  void hideSecretsOfSettings();
  void failStepIfLate();
  StepMarks currentMarks();
  void noteAppStart(StepRecord& record, Duration duration);
  void trace(const wire::Request& request);

  Settings settings_;
  std::unique_ptr<Driver> ownDriver_;
  Driver& driver_;
  std::vector<Running> open_;
  std::vector<StepRecord> records_;
  std::size_t recordCount_ = 0;
  int attempts_ = 0;
  int questions_ = 0;
  bool retrying_ = false;
  bool askingWhenever_ = false;
  bool expectsFailure_ = false;
  Grounds grounds_;
  // Of the last call, if that failed for want of something to look at.
  std::optional<std::string> emptyLookOfFailure_;
  std::set<std::pair<Place, std::string>> emptyChecks_;
  std::map<Place, bool> loopHasRun_;
  Time testDeadline_;
  Time::duration timeStoodStill_{};
  bool lastLineHasCalled_ = false;
};

}  // namespace uit
