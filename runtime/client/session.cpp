#include "runtime/client/session.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "runtime/client/incidents.h"
#include "runtime/driver/filmstrip.h"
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

Failure asBrokenAfter(Failure failure, std::chrono::nanoseconds time, Duration length) {
  failure.reason = Reason::CheckFailed;
  failure.notes.insert(failure.notes.begin(), "it had to hold throughout " + spell(length) + ", and was false after " +
                                                  spell(Duration(std::chrono::floor<std::chrono::milliseconds>(time))));
  return failure;
}

}  // namespace

Session::Session(const Settings& settings)
    : settings_(settings), ownDriver_(makeDriver(settings)), driver_(*ownDriver_) {
  hideSecretsOfSettings();
  restartTestClock();
}

Session::Session(Driver& driver, Settings settings) : settings_(std::move(settings)), driver_(driver) {
  hideSecretsOfSettings();
  restartTestClock();
}

Session::~Session() {
  if (!ownDriver_) return;
  try {
    driver_.endApp();
    for (const Incident& incident : incidents()) std::fputs(describe(incident).c_str(), stderr);
  } catch (const Failure& failure) {
    std::fprintf(stderr, "uit: %s\n", failure.what());
  }
}

void Session::hideSecretsOfSettings() {
  for (const std::string& name : settings_.secrets) {
    if (const char* value = std::getenv(name.c_str())) driver_.secrets().add(value);
  }
}

void Session::openStep(const Line& line) {
  open_.push_back({.record = {.text = line.text, .file = line.file, .line = line.number},
                   .start = now(),
                   .isInAttempt = inAttempt(),
                   .timeSpentStarting = driver_.timeSpentStarting()});
  open_.back().record.marks = currentMarks();
  lastLineHasCalled_ = false;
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
  const StepMarks marks = currentMarks();
  record.marks = {marks.picture == record.marks.picture ? 0 : marks.picture, record.marks.outputBegin, marks.outputEnd};
  if (const Duration starting = driver_.timeSpentStarting() - open_.back().timeSpentStarting; starting > Duration())
    noteAppStart(record, starting);
  open_.pop_back();
  if (!failed && recordCount_ >= recordLimit) return;
  ++recordCount_;
  currentRecords().push_back(std::move(record));
}

StepMarks Session::currentMarks() {
  const std::size_t printed = settings_.marksOutput ? driver_.outputSize() : 0;
  const Filmstrip* filmstrip = settings_.takesPictures ? driver_.filmstrip() : nullptr;
  return {filmstrip ? filmstrip->latestOfAct() : 0, printed, printed};
}

// What the app printed as it started is not the step's.
void Session::noteAppStart(StepRecord& record, Duration duration) {
  const std::size_t started =
      settings_.marksOutput ? std::max(driver_.outputSizeAtStart(), record.marks.outputBegin) : 0;
  const std::size_t begin = std::exchange(record.marks.outputBegin, started);
  if (open_.size() > 1) return;
  const Filmstrip* filmstrip = settings_.takesPictures ? driver_.filmstrip() : nullptr;
  const StepMarks marks{filmstrip ? filmstrip->latestOfStart() : 0, begin, started};
  record.appStart = {{.text = "The app starts", .duration = duration, .marks = marks}};
}

Session::Running& Session::innermost() {
  if (open_.empty())
    throw Failure(Reason::BadInput, "within, throughout, directly and say belong inside a step() or a check()");
  return open_.back();
}

std::vector<StepRecord>& Session::currentRecords() { return open_.empty() ? records_ : open_.back().record.steps; }

void Session::within(Duration limit) {
  if (limit < Duration())
    throw Failure(Reason::BadInput, "a time limit cannot be negative, as " + spell(limit) + " is");
  innermost().deadline = innermost().start + std::min(limit, longestLimit);
}

void Session::throughout(Duration length) {
  if (length < Duration())
    throw Failure(Reason::BadInput, "`throughout` cannot take a negative time, as " + spell(length) + " is");
  if (innermost().isInAttempt)
    throw Failure(Reason::BadInput, "`throughout` cannot stand inside another check, which would try it again");
  innermost().throughout = std::min(length, longestLimit);
}

void Session::directly() { innermost().directly = true; }
void Session::say(const Text& wording) { innermost().record.text = wording; }

Session::Time Session::now() const {
  return std::chrono::steady_clock::now() - driver_.timeSpentStarting() - timeStoodStill_;
}

void Session::standStill(Callback<void> pause) {
  const Time before = now();
  pause();
  timeStoodStill_ += now() - before;
}

Duration Session::timeLeft(Time since) const {
  std::optional<Time> stated;
  for (const Running& step : open_) {
    // A `whenever` gets the usual time at least, however little the step that it interrupts has left.
    if (step.isWhenever && stated && *stated < since + std::min(settings_.stepTimeout, longestLimit)) stated.reset();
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

Value Session::call(std::string_view verb, Arguments arguments, Time since, Kind kind) {
  wire::Request request{.verb = std::string(verb), .arguments = std::move(arguments), .timeout = timeLeft(since)};
  request.directly = !open_.empty() && open_.back().directly;
  request.mayBePostponed = kind == Kind::ActThatYields || kind == Kind::PostponedAct;
  request.isAside = askingWhenever_;
  if (settings_.demo && kind != Kind::PostponedAct && !askingWhenever_)
    request.caption = open_.empty() ? request.verb : driver_.secrets().hide(open_[0].record.text);
  request.place = outermostPlace();
  request.isRetry = retrying_;
  request.isQuestion = questions_ > 0;
  request.isExpectedToFail = expectsFailure_;
  request.wantsPictureOfStart = settings_.takesPictures;
  request.wantsPictureAfter = settings_.takesPictures && kind != Kind::Look;
  lastLineHasCalled_ = true;
  if (kind != Kind::PostponedAct) trace(request);
  emptyLookOfFailure_.reset();
  try {
    Value value = driver_.call(request);
    if (const Basis basis = driver_.basisOfLastAnswer(); basis.isNegative) {
      grounds_.isNegative = true;
      if (basis.emptyLook) grounds_.emptyLooks.push_back(*basis.emptyLook);
    }
    return value;
  } catch (const Failure& failure) {
    emptyLookOfFailure_ = driver_.basisOfLastAnswer().emptyLook;
    throw withoutSecrets(failure);
  }
}

wire::Place Session::outermostPlace() const {
  return open_.empty() ? wire::Place() : wire::Place{open_.front().record.file, open_.front().record.line};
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
  // What a question finds absent is no claim of the check around it.
  const Grounds before = grounds_;
  emptyLookOfFailure_.reset();
  Verdict verdict = attempt(condition);
  grounds_ = before;
  return verdict;
}

bool Session::denies(Callback<Verdict> condition) {
  if (question(condition)) return false;
  grounds_.isNegative = true;
  if (emptyLookOfFailure_) grounds_.emptyLooks.push_back(*std::exchange(emptyLookOfFailure_, std::nullopt));
  return true;
}

Verdict Session::await(Callback<Verdict> condition) {
  if (inAttempt()) return attempt(condition);
  const Time since = now();
  std::size_t recordsBefore = currentRecords().size();
  const std::shared_ptr<void> leave(nullptr, [this](void*) { retrying_ = false; });
  for (;;) {
    Verdict verdict = attemptAfresh(condition, recordsBefore);
    // Known only now, because the condition works out its statement's additions.
    const std::optional<Duration> length = open_.empty() ? std::nullopt : open_.back().throughout;
    if (length && verdict) verdict = keepWatching(condition, recordsBefore, since, *length);
    if (verdict) verdict = confirmWhenIdle(condition, recordsBefore);
    if (length && !verdict) return asBrokenAfter(*verdict.failure(), now() - since, *length);
    if (verdict || timeLeft(since) == Duration()) return verdict;
    awaitNextAttempt(timeLeft(since), recordsBefore);
  }
}

void Session::dropRecordsFrom(std::size_t first) {
  std::vector<StepRecord>& records = currentRecords();
  recordCount_ -= std::min(recordCount_, countRecords({records.begin() + first, records.end()}));
  records.resize(first);
}

// The report shows the steps of the last attempt alone.
Verdict Session::attemptAfresh(Callback<Verdict> condition, std::size_t recordsBefore) {
  dropRecordsFrom(recordsBefore);
  grounds_ = {};
  Verdict verdict = attempt(condition);
  retrying_ = true;
  return verdict;
}

Verdict Session::keepWatching(Callback<Verdict> condition, std::size_t& recordsBefore, Time since, Duration length) {
  for (const Time end = since + length; now() < end;) {
    keepTime();
    awaitNextAttempt(std::chrono::ceil<Duration>(std::max(end - now(), Time::duration())), recordsBefore);
    if (Verdict verdict = attemptAfresh(condition, recordsBefore); !verdict) return verdict;
  }
  return true;
}

// What a negative check rules out may be just about to come.
Verdict Session::confirmWhenIdle(Callback<Verdict> condition, std::size_t recordsBefore) {
  if (!grounds_.isNegative) return true;
  Verdict verdict = driver_.awaitIdle() ? attemptAfresh(condition, recordsBefore) : true;
  if (!verdict) return verdict;
  const wire::Place place = outermostPlace();
  for (const std::string& why : grounds_.emptyLooks)
    emptyChecks_.insert({{place.file, static_cast<int>(place.line)}, why});
  return true;
}

Value Session::awaitValue(std::string_view verb, const Arguments& arguments) {
  const Time since = now();
  for (;;) {
    try {
      return call(verb, arguments, since);
    } catch (const Failure& failure) {
      if (failure.reason != Reason::NotFound || inAttempt() || timeLeft(since) == Duration()) throw;
    }
    std::size_t records = currentRecords().size();
    awaitNextAttempt(timeLeft(since), records);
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
  TestFailure explained = traced(failure);
  if (!lastLineHasCalled_ || explained.trace.empty()) driver_.forgetLastTarget();
  explained.evidence = driver_.collectEvidence();
  return explained;
}

void Session::pauseAt(const TestFailure& failure) {
  if (onFailure && !driversAreInterrupted()) standStill([&] { onFailure(failure); });
}

TestFailure Session::traced(const Failure& failure) {
  const bool wasCutShort = now() >= testDeadline_ && failure.reason != Reason::AppError;
  TestFailure explained{.failure = withoutSecrets(failure)};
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

void Session::noteLoop(bool hasRounds) {
  const StepRecord& loop = innermost().record;
  bool& hasRun = loopHasRun_[{loop.file, loop.line}];
  hasRun = hasRun || hasRounds;
}

std::vector<Incident> Session::incidents() {
  std::vector<Incident> all = driver_.incidents();
  for (const auto& [place, why] : emptyChecks_)
    all.push_back({IncidentKind::EmptyCheck, "this check held only because " + why, place.first, place.second});
  for (const auto& [place, hasRun] : loopHasRun_) {
    if (!hasRun) all.push_back({IncidentKind::EmptyCheck, "this loop ran no round", place.first, place.second});
  }
  return reportable(std::move(all), settings_.incidents, driver_.secrets());
}

void Session::forgetIncidents() {
  driver_.forgetIncidents();
  emptyChecks_.clear();
  loopHasRun_.clear();
}

std::vector<StepRecord> Session::takeRecords() {
  hideSecrets(records_, driver_.secrets());
  recordCount_ = 0;
  return std::exchange(records_, {});
}

}  // namespace uit
