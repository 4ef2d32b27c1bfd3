#include "runtime/suite/suite.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <numeric>
#include <random>
#include <thread>

#include "common/system/end_requests.h"
#include "common/system/files.h"
#include "common/system/removal.h"
#include "common/system/this_process.h"
#include "runtime/driver/waiting.h"
#include "runtime/suite/history.h"
#include "runtime/suite/illustrations.h"
#include "runtime/suite/survey_notices.h"
#include "runtime/suite/sweep.h"
#include "runtime/suite/terminal.h"

namespace uit::suite {
namespace {

using Clock = std::chrono::steady_clock;

Duration timeSince(Clock::time_point start) { return std::chrono::duration_cast<Duration>(Clock::now() - start); }

Run newRun(const Suite& suite, const Options& options) {
  std::random_device random;
  std::uint64_t selection = 0;
  for (const Test& test : suite.tests) selection += digestOf(test);
  return {.id = fmt::format("{:08x}{:08x}", random(), random()),
          .system = options.platform.empty() ? thisSystem() : options.platform,
          .shard = options.shard,
          .selection = fmt::format("{:016x}", selection),
          .started = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))};
}

// Empty if the folder cannot be made. Evidence then goes among the temporary files, and writing the report says why.
std::string freshEvidenceFolder(const Destinations& destinations) {
  const std::string& reportFolder = destinations.folder;
  if (reportFolder.empty()) return freshAttachmentFolder(destinations.junit);
  std::error_code error;
  const std::string folder =
      (std::filesystem::absolute(reportFolder, error) / evidenceFolder).lexically_normal().generic_string();
  if (!std::filesystem::remove(folder, error)) removeFolder(folder);
  return std::filesystem::create_directories(folder, error) ? folder : "";
}

// `before all` runs once for a file in each combination.
using FileRun = std::pair<std::string_view, std::string>;
FileRun fileRunOf(const Test& test) { return {test.file, test.combination.name()}; }

// A job is one repetition of one test.
class Runner {
 public:
  Runner(const Suite& suite, const std::vector<std::size_t>& selected, const Options& options)
      : suite_(suite), selected_(selected), options_(options), order_(selected.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    if (options.workers > 1) putLongestFirst();
    for (std::size_t job = jobCount() - order_.size(); job < jobCount(); ++job) lastJobOfFile_[fileOf(job)] = job;
  }

  int run() {
    const Clock::time_point start = Clock::now();
    {
      std::vector<std::jthread> others;
      for (std::size_t count = 1; count < std::min<std::size_t>(options_.workers, jobCount()); ++count) {
        try {
          others.emplace_back([this] { work(); });
        } catch (const std::system_error&) {
          break;  // The workers there are will do it all.
        }
      }
      work();
    }
    run_.duration = timeSince(start);
    return finish();
  }

 private:
  std::size_t jobCount() const { return selected_.size() * options_.repetitions; }
  FileRun fileOf(std::size_t job) const { return fileRunOf(suite_.tests[selected_[order_[job % order_.size()]]]); }
  bool wantsReports() const { return !options_.destinations.folder.empty() || !options_.destinations.junit.empty(); }

  // A test that has never run may be the longest of all. Short tests keep their order, so a file's stay together.
  void putLongestFirst() {
    constexpr Duration shortTest = std::chrono::milliseconds(500);
    std::vector<Duration> lengths;
    for (const std::size_t test : selected_)
      lengths.push_back(std::max(shortTest, history_.durationOf(suite_.tests[test]).value_or(Duration::max())));
    std::stable_sort(order_.begin(), order_.end(),
                     [&](std::size_t a, std::size_t b) { return lengths[a] > lengths[b]; });
  }

  struct Worker {
    std::unique_ptr<Driver> driver;
    // Taken early, to learn whether it can have the app.
    std::optional<std::size_t> nextJob;
    // By file, for as long as that has jobs left.
    std::map<FileRun, Preparation> preparations;
  };

  std::size_t takeJob(Worker& worker) { return worker.nextJob ? *std::exchange(worker.nextJob, {}) : nextJob_++; }

  bool nextTestTakesOver(Worker& worker) {
    worker.nextJob = takeJob(worker);
    if (*worker.nextJob >= jobCount()) return false;
    const std::size_t test = selected_[order_[*worker.nextJob % order_.size()]];
    try {
      return !suite_.needsOwnApp(test) && worker.driver->canHandOver(suite_.settingsOf(test));
    } catch (const std::exception&) {
      return false;  // That test will meet this again, and report it.
    }
  }

  void work() {
    Worker worker;
    for (std::size_t job = takeJob(worker); job < jobCount(); job = takeJob(worker)) {
      const std::size_t place = order_[job % order_.size()];
      const std::size_t repetition = job / order_.size();
      const std::size_t position = place * options_.repetitions + repetition;
      Result result{.test = suite_.tests[selected_[place]],
                    .repetition = options_.repetitions > 1 ? static_cast<int>(repetition) + 1 : 0};
      result.run = std::ranges::find(combinations_, result.test.combination) - combinations_.begin();
      playWithRetries(selected_[place], position, worker, result);
      record(result, position);
      std::erase_if(worker.preparations,
                    [&](const auto& entry) { return !entry.second.outcome || lastJobOfFile_.at(entry.first) <= job; });
    }
  }

  void playWithRetries(std::size_t test, std::size_t position, Worker& worker, Result& result) {
    for (; !driversAreInterrupted(); ++result.attempts) {
      Outcome outcome = attempt(test, fmt::format("{}-{}", position + 1, result.attempts), worker, result);
      result.steps = std::move(outcome.steps);
      result.incidents = std::move(outcome.incidents);
      // An interruption fails the step that it meets, which would make a `@fails` test pass.
      if (driversAreInterrupted() && !outcome.failures.empty()) break;
      if (outcome.status == Outcome::Status::Failed && result.attempts <= options_.retries) {
        result.earlierFailures.insert(result.earlierFailures.end(), outcome.failures.begin(), outcome.failures.end());
        if (Preparation& prepared = worker.preparations[fileRunOf(suite_.tests[test])]; prepared.hasFailed())
          prepared = {};
        continue;
      }
      result.failures = std::move(outcome.failures);
      result.status = outcome.status == Outcome::Status::Failed    ? Status::Failed
                      : outcome.status == Outcome::Status::Skipped ? Status::Skipped
                      : result.attempts > 1                        ? Status::Flaky
                                                                   : Status::Passed;
      return;
    }
    result.interrupted = result.earlierFailures.empty();
    result.status = result.interrupted ? Status::Skipped : Status::Failed;
    result.failures.swap(result.earlierFailures);
  }

  // A report has the steps of the last attempt alone.
  bool isWorthIllustrating(const Outcome& outcome, int attempt) const {
    return outcome.status == Outcome::Status::Failed ? attempt > options_.retries : options_.pictures == Pictures::All;
  }

  Outcome attempt(std::size_t test, const std::string& evidenceName, Worker& worker, Result& result) {
    std::unique_ptr<Driver>& driver = worker.driver;
    const Clock::time_point start = Clock::now();
    withLock([&] { terminal_.started(suite_.tests[test]); });
    Outcome outcome;
    bool shares = false;
    try {
      shares = options_.reuseApp && !suite_.needsOwnApp(test);
      Settings settings = suite_.settingsOf(test);
      if (!evidence_.empty()) settings.evidenceFolder = evidence_ + "/" + evidenceName;
      settings.marksOutput = !evidence_.empty();
      settings.takesPictures = !evidence_.empty() && options_.pictures != Pictures::Off;
      const bool reused = shares && driver && driver->canHandOver(settings);
      if (reused) driver->handOver(settings);
      if (!reused) driver = makeDriver(settings);
      outcome = suite_.play(test, settings, *driver,
                            {reused, [&] { return shares && nextTestTakesOver(worker); },
                             worker.preparations[fileRunOf(suite_.tests[test])]});
      if (settings.audit || settings.coverage) addToSurvey(surveyOfTest(*driver, settings, suite_.tests[test]));
      if (!evidence_.empty() && isWorthIllustrating(outcome, result.attempts))
        illustrate(outcome.steps, *driver, settings.evidenceFolder);
      if (const std::string version = driver->qtVersion(); !version.empty())
        withLock([&] { run_.qtVersions.insert(version); });
    } catch (const std::exception& error) {
      const Test& failed = suite_.tests[test];
      outcome = {Outcome::Status::Failed,
                 {{Failure(Reason::AppError, error.what()), {{failed.title, failed.file, failed.line}}}}};
    }
    // After a failure nobody knows what state the app is in.
    if (!shares || !outcome.failures.empty()) driver.reset();
    result.duration += timeSince(start);
    return outcome;
  }

  void addToSurvey(const Survey& ofTest) {
    const std::lock_guard lock(mutex_);
    report_.survey.add(ofTest, [&](const std::string& bytes) {
      std::string file = evidence_.empty() ? "" : fmt::format("{}/screens/{}.png", evidence_, ++pictureCount_);
      try {
        if (!file.empty()) replaceFile(file, bytes);
      } catch (const Failure& failure) {
        if (errors_.empty()) errors_.push_back(failure.message);
      }
      return file;
    });
  }

  void record(const Result& result, std::size_t position) {
    const std::lock_guard lock(mutex_);
    terminal_.finished(result);
    history_.note(result);
    try {
      if ((wantsReports() || combinations_.size() > 1) && errors_.empty()) report_.add(result, position);
    } catch (const Failure& failure) {
      errors_.push_back(failure.message);
    }
  }

  int finish() {
    history_.save();
    run_.interrupted = driversAreInterrupted();
    report_.runs = runsFor(combinations_, run_);
    if (run_.interrupted)
      report_.problems.emplace_back("the run was interrupted; the tests it did not finish count as skipped");
    if (errors_.empty()) errors_ = writeReports(report_, options_.destinations);
    if (std::error_code stillHoldsFiles; !evidence_.empty()) std::filesystem::remove(evidence_, stillHoldsFiles);
    errors_.insert(errors_.end(), report_.problems.begin(), report_.problems.end());
    if (combinations_.size() > 1 && errors_.empty()) terminal_.printSideBySide(Matrix(report_));
    terminal_.close(report_.survey.summary());
    for (const std::string& error : errors_) printError(error);
    if (!errors_.empty()) return 2;
    return terminal_.tally().failed == 0 && !report_.survey.hasError() ? 0 : 1;
  }

  template <class Action>
  void withLock(Action action) {
    const std::lock_guard lock(mutex_);
    action();
  }

  const Suite& suite_;
  const std::vector<std::size_t>& selected_;
  const Options& options_;
  // Places in `selected_`, in the order in which they start.
  std::vector<std::size_t> order_;
  std::map<FileRun, std::size_t> lastJobOfFile_;
  const std::string evidence_ = freshEvidenceFolder(options_.destinations);
  const std::vector<Combination> combinations_ = combinationsAmong(suite_.tests);
  std::atomic<std::size_t> nextJob_ = 0;

  std::mutex mutex_;  // For all below.
  Run run_ = newRun(suite_, options_);
  History history_{suite_.projectFolder};
  Terminal terminal_{jobCount()};
  Report report_;
  std::size_t pictureCount_ = 0;
  std::vector<std::string> errors_;
};

}  // namespace

void handleInterruptions() { finishOnEndRequest(interruptDrivers); }

int runSuite(const Suite& suite, const std::vector<std::size_t>& selected, const Options& options) {
  handleInterruptions();
  return Runner(suite, selected, options).run();
}

}  // namespace uit::suite
