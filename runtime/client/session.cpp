#include "runtime/client/session.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "runtime/driver/waiting.h"

namespace uit {
namespace {

// A loop that runs until the test's time is up must not fill the memory. Past this only failed steps are kept.
constexpr std::size_t recordLimit = 100'000;
// Keeps sums of times far from overflow.
constexpr Duration longestLimit = std::chrono::hours(24 * 365);

std::size_t countRecords(const std::vector<StepRecord>& records) {
  std::size_t count = records.size();
  for (const StepRecord& record : records) count += countRecords(record.steps);
  return count;
}

void hideSecrets(std::vector<StepRecord>& records, const Secrets& secrets) {
  for (StepRecord& record : records) {
    record.text = secrets.hide(std::move(record.text));
    hideSecrets(record.steps, secrets);
  }
}

}  // namespace

Session::Session(const Settings& settings)
    : settings_(settings), ownDriver_(makeDriver(settings)), driver_(*ownDriver_) {
  restartTestClock();
}

Session::Session(Driver& driver, Settings settings) : settings_(std::move(settings)), driver_(driver) {
  restartTestClock();
}

void Session::openStep(const Line& line) {
  open_.push_back({.record = {.text = line.text, .file = line.file, .line = line.number}, .start = now()});
  failStepIfLate();
}

void Session::finishStep() {
  failStepIfLate();
  closeStep(false);
}

void Session::failStepIfLate() {
  try {
    keepTime();
  } catch (const Failure&) {
    closeStep(true);
    throw;
  }
}

void Session::closeStep(bool failed) {
  StepRecord record = std::move(open_.back().record);
  record.duration = std::chrono::duration_cast<Duration>(now() - open_.back().start);
  record.failed = failed;
  open_.pop_back();
  if (!failed && recordCount_ >= recordLimit) return;
  ++recordCount_;
  currentRecords().push_back(std::move(record));
}

Session::Running& Session::innermost() {
  if (open_.empty()) throw Failure(Reason::BadInput, "within, directly and say belong inside a step() or a check()");
  return open_.back();
}

std::vector<StepRecord>& Session::currentRecords() { return open_.empty() ? records_ : open_.back().record.steps; }

void Session::within(Duration limit) {
  if (limit < Duration())
    throw Failure(Reason::BadInput, "a time limit cannot be negative, as " + spell(limit) + " is");
  innermost().deadline = innermost().start + std::min(limit, longestLimit);
}

void Session::directly() { innermost().directly = true; }
void Session::say(const Text& wording) { innermost().record.text = wording; }

Session::Time Session::now() const { return std::chrono::steady_clock::now() - driver_.timeSpentStarting(); }

Duration Session::timeLeft(Time since) const {
  std::optional<Time> stated;
  for (const Running& step : open_) {
    if (step.deadline) stated = std::min(stated.value_or(*step.deadline), *step.deadline);
  }
  const Time deadline = std::min(stated.value_or(since + std::min(settings_.stepTimeout, longestLimit)), testDeadline_);
  return std::max(Duration(), std::chrono::ceil<Duration>(deadline - now()));
}

void Session::keepTime() const {
  if (driversAreInterrupted()) throw interruption();
  if (now() < testDeadline_) return;
  throw Failure(Reason::AppError, "the test ran past its time limit of " + spell(settings_.testTimeout));
}

void Session::restartTestClock() { testDeadline_ = now() + std::min(settings_.testTimeout, longestLimit); }

Value Session::call(std::string_view verb, Arguments arguments, Time since) {
  wire::Request request{.verb = std::string(verb), .arguments = std::move(arguments), .timeout = timeLeft(since)};
  request.directly = !open_.empty() && open_.back().directly;
  if (settings_.demo) request.caption = open_.empty() ? request.verb : driver_.secrets().hide(open_[0].record.text);
  if (!open_.empty()) request.place = {open_[0].record.file, open_[0].record.line};
  request.isRetry = retrying_;
  request.isQuestion = questions_ > 0;
  trace(request);
  try {
    return driver_.call(request);
  } catch (const Failure& failure) {
    throw withoutSecrets(failure);
  }
}

void Session::trace(const wire::Request& request) {
  static const bool wanted = std::getenv("UIT_TRACE") != nullptr;
  if (!wanted) return;
  std::string line = "uit: call " + request.verb;
  for (const auto& [name, value] : request.arguments.all) line += " " + name + "=" + spell(value);
  if (request.directly) line += " directly";
  std::fputs((driver_.secrets().hide(line) + "\n").c_str(), stderr);
}

Verdict Session::attempt(Callback<Verdict> condition) {
  ++attempts_;
  const std::shared_ptr<void> leave(nullptr, [this](void*) { --attempts_; });
  try {
    Verdict verdict = condition();
    if (!verdict && !verdict.failure()->meansFalse()) throw Failure(*verdict.failure());
    return verdict;
  } catch (const Failure& failure) {
    if (!failure.meansFalse()) throw;
    return failure;
  }
}

Verdict Session::question(Callback<Verdict> condition) {
  ++questions_;
  const std::shared_ptr<void> leave(nullptr, [this](void*) { --questions_; });
  return attempt(condition);
}

Verdict Session::await(Callback<Verdict> condition) {
  if (inAttempt()) return attempt(condition);
  const Time since = now();
  const std::size_t recordsBefore = currentRecords().size();
  const std::shared_ptr<void> leave(nullptr, [this](void*) { retrying_ = false; });
  for (;; retrying_ = true) {
    Verdict verdict = attempt(condition);
    if (verdict || timeLeft(since) == Duration()) return verdict;
    std::vector<StepRecord>& records = currentRecords();
    recordCount_ -= std::min(recordCount_, countRecords({records.begin() + recordsBefore, records.end()}));
    records.resize(recordsBefore);
    driver_.awaitChange(timeLeft(since));
  }
}

Value Session::awaitValue(std::string_view verb, const Arguments& arguments) {
  const Time since = now();
  for (;;) {
    try {
      return call(verb, arguments, since);
    } catch (const Failure& failure) {
      if (failure.reason != Reason::NotFound || inAttempt() || timeLeft(since) == Duration()) throw;
    }
    driver_.awaitChange(timeLeft(since));
  }
}

void Session::forgetSteps() {
  recordCount_ -= std::min(recordCount_, countRecords(currentRecords()));
  currentRecords().clear();
}

Failure Session::withoutSecrets(Failure failure) {
  const Secrets& secrets = driver_.secrets();
  failure.message = secrets.hide(failure.message);
  if (failure.expected) failure.expected = secrets.hide(*failure.expected);
  if (failure.seen) failure.seen = secrets.hide(*failure.seen);
  for (std::string& note : failure.notes) note = secrets.hide(note);
  return failure;
}

TestFailure Session::explain(const Failure& failure) {
  const bool wasCutShort = now() >= testDeadline_ && failure.reason != Reason::AppError;
  TestFailure explained{.failure = withoutSecrets(failure), .evidence = driver_.collectEvidence()};
  if (wasCutShort) {
    explained.failure.notes.push_back("the test's time limit of " + spell(settings_.testTimeout) +
                                      " was up; `test_timeout` in uit.toml sets it");
  }
  for (const auto* records = &records_; !records->empty() && records->back().failed; records = &records->back().steps) {
    const StepRecord& link = records->back();
    explained.trace.push_back({link.text, link.file, link.line, link.duration, true, {}});
  }
  hideSecrets(explained.trace, driver_.secrets());
  return explained;
}

std::vector<StepRecord> Session::takeRecords() {
  hideSecrets(records_, driver_.secrets());
  recordCount_ = 0;
  return std::exchange(records_, {});
}

}  // namespace uit
