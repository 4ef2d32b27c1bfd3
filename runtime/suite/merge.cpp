#include "runtime/suite/merge.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <tuple>

#include "common/model/paths.h"
#include "common/system/files.h"
#include "common/system/removal.h"
#include "runtime/suite/platform.h"
#include "runtime/suite/result_json.h"
#include "runtime/suite/terminal.h"

namespace uit::suite {
namespace {

namespace fs = std::filesystem;

// The runs that together cover a suite once on one platform.
struct Column {
  bool takes(const Run& run) const {
    const bool sameQt = qtVersions.empty() || run.qtVersions.empty() ||
                        std::any_of(qtVersions.begin(), qtVersions.end(),
                                    [&](const std::string& version) { return run.qtVersions.contains(version); });
    return run.system == system && sameQt && run.shard.count == shardCount && !runOfShard.contains(run.shard.index);
  }

  std::string system;
  std::size_t shardCount = 1;
  // The report that its first run came from.
  std::string source;
  std::set<std::string> qtVersions;
  std::map<std::size_t, std::size_t> runOfShard;
};

class Merger {
 public:
  explicit Merger(const Destinations& destinations) : destinations_(destinations) {}

  void read(const std::string& source) {
    try {
      std::error_code error;
      const fs::path file = fs::is_directory(source, error) ? fs::path(source) / resultsFile : fs::path(source);
      add(readResults(file.generic_string()), fs::absolute(file).parent_path(), source);
    } catch (const Failure& failure) {
      report_.problems.push_back(failure.message);
    }
  }

  int finish() {
    for (const Column& column : columns_) nameAndCheck(column);
    if (report_.runs.empty()) return fail(report_.problems);
    const auto order = [&](const Result& result) {
      return std::tie(columnOfRun_[result.run], result.test.file, result.test.line, result.repetition);
    };
    std::stable_sort(results_.begin(), results_.end(),
                     [&](const Result& a, const Result& b) { return order(a) < order(b); });
    for (std::size_t position = 0; position < results_.size(); ++position) report_.add(results_[position], position);

    std::vector<std::string> errors = writeReports(report_, destinations_);
    if (errors.empty()) removeOldEvidence();
    errors.insert(errors.end(), report_.problems.begin(), report_.problems.end());
    print();
    if (!errors.empty()) return fail(errors);
    return report_.tally().failed == 0 && !report_.survey.hasError() ? 0 : 1;
  }

 private:
  static int fail(const std::vector<std::string>& errors) {
    for (const std::string& error : errors) printError(error);
    return 2;
  }

  // A missing shard or an interruption is found anew from the runs, since another report may make up for it. A report
  // that could not be read left no run to find it from.
  void keepProblemsOf(const StoredReport& stored, const std::string& source) {
    if (stored.problems.empty()) return;
    Merger alone(destinations_);
    for (const Run& run : stored.runs) alone.addRun(run, source);
    for (const Column& column : alone.columns_) alone.nameAndCheck(column);
    if (!alone.report_.problems.empty()) return;
    for (const std::string& problem : stored.problems)
      report_.problems.push_back(fmt::format("{} is incomplete: {}", source, problem));
  }

  void add(StoredReport stored, const fs::path& folder, const std::string& source) {
    keepProblemsOf(stored, source);
    // A run that is named twice, also as part of an earlier merge, counts once.
    std::map<std::size_t, std::size_t> newPlaces;
    for (std::size_t place = 0; place < stored.runs.size(); ++place) {
      const Run& run = stored.runs[place];
      if (std::any_of(report_.runs.begin(), report_.runs.end(), [&](const Run& known) { return known.id == run.id; }))
        continue;
      newPlaces[place] = report_.runs.size();
      addRun(run, source);
    }
    for (Result& result : stored.results) {
      if (!newPlaces.contains(result.run)) continue;
      result.run = newPlaces[result.run];
      for (auto* failures : {&result.failures, &result.earlierFailures}) {
        for (TestFailure& failure : *failures) {
          std::vector<std::string*> paths;
          for (const auto& [key, member] : evidenceFiles) paths.push_back(&(failure.evidence.*member));
          copyEvidence(paths, folder, report_.runs[result.run]);
        }
      }
      std::vector<std::string*> pictures;
      addPicturesOf(result.steps, pictures);
      if (!pictures.empty()) copyEvidence(pictures, folder, report_.runs[result.run]);
      results_.push_back(std::move(result));
    }
    if (newPlaces.empty()) return;
    report_.survey.add(stored.survey, [&](const std::string& picture) {
      Evidence evidence{.screenshot = picture};
      copyEvidence({&evidence.screenshot}, folder, report_.runs.back());
      return evidence.screenshot;
    });
  }

  void addRun(const Run& run, const std::string& source) {
    auto column = std::find_if(columns_.begin(), columns_.end(), [&](const Column& known) { return known.takes(run); });
    if (column == columns_.end()) column = columns_.insert(column, {run.system, run.shard.count, source});
    column->qtVersions.insert(run.qtVersions.begin(), run.qtVersions.end());
    column->runOfShard[run.shard.index] = report_.runs.size();
    columnOfRun_.push_back(column - columns_.begin());
    report_.runs.push_back(run);
  }

  static void addPicturesOf(std::vector<StepRecord>& steps, std::vector<std::string*>& paths) {
    for (StepRecord& step : steps) {
      if (!step.screenshot.empty()) paths.push_back(&step.screenshot);
      addPicturesOf(step.appStart, paths);
      addPicturesOf(step.steps, paths);
    }
  }

  // Only from inside the report's own folder, and only into the new one's: a report may come from anywhere.
  void copyEvidence(const std::vector<std::string*>& paths, const fs::path& folder, const Run& run) {
    const std::string name = fmt::format("{:x}-{}", std::hash<std::string>()(run.id), evidenceNames_.size() + 1);
    evidenceNames_.insert(name);
    for (std::string* path : paths) {
      std::error_code error;
      const fs::path original = fs::canonical(folder / std::exchange(*path, ""), error);
      if (error || !fs::is_regular_file(original, error) ||
          pathWithin(fs::canonical(folder, error).generic_string(), original.generic_string()) ==
              original.generic_string())
        continue;
      const fs::path newFolder = absolutePath(destinations_.folder);
      const std::string copy = (newFolder / evidenceFolder / name / original.filename()).generic_string();
      try {
        replaceFile(copy, contentsOfFile(original.generic_string()));
        *path = copy;
      } catch (const Failure& failure) {
        if (!std::exchange(lostEvidence_, true)) report_.problems.push_back(failure.message);
      }
    }
  }

  void removeOldEvidence() const {
    if (destinations_.folder.empty()) return;
    std::error_code none;
    const fs::path folder = fs::path(destinations_.folder) / evidenceFolder;
    if (fs::is_symlink(folder, none)) return;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, none)) {
      if (!evidenceNames_.contains(entry.path().filename().generic_string()))
        removeFolder(entry.path().generic_string());
    }
  }

  void nameAndCheck(const Column& column) {
    const auto nameOf = [](const Column& named) { return platformName(named.system, named.qtVersions); };
    std::string name = nameOf(column);
    if (std::count_if(columns_.begin(), columns_.end(), [&](const Column& other) { return nameOf(other) == name; }) >
        1) {
      name += " (" + column.source + ")";
    }
    if (!names_.insert(name).second) name += fmt::format(" {}", &column - columns_.data() + 1);

    std::set<std::string> selections;
    for (std::size_t index = 1; index <= column.shardCount; ++index) {
      const std::string shard = fmt::format("shard {}/{}", index, column.shardCount);
      if (!column.runOfShard.contains(index)) {
        report_.problems.push_back(fmt::format("{} is missing for {}", shard, name));
        continue;
      }
      Run& run = report_.runs[column.runOfShard.at(index)];
      run.platform = name;
      selections.insert(run.selection);
      if (run.interrupted)
        report_.problems.push_back(
            fmt::format("{} was interrupted on {}", column.shardCount > 1 ? shard : "the run", name));
    }
    if (selections.size() > 1) {
      report_.problems.push_back("the shards for " + name +
                                 " were cut from different lists of tests, so some may have run twice or never");
    }
  }

  void print() {
    Terminal terminal(results_.size());
    if (columns_.size() > 1) printMatrix(Matrix(report_));
    for (Result& result : results_) {
      if (columns_.size() > 1) result.test.file += fmt::format(" [{}]", columnOfRun_[result.run] + 1);
      if (result.status == Status::Failed || result.status == Status::Flaky) {
        terminal.finished(result);
      } else {
        terminal.count(result.status);
      }
    }
    terminal.close(report_.survey.summary());
  }

  const Destinations& destinations_;
  Report report_;
  std::vector<Result> results_;
  std::vector<Column> columns_;
  std::vector<std::size_t> columnOfRun_;
  std::set<std::string> names_;
  std::set<std::string> evidenceNames_;
  bool lostEvidence_ = false;
};

}  // namespace

int mergeReports(const std::vector<std::string>& reports, const Destinations& destinations) {
  const auto isDestination = [&](const fs::path& report) {
    std::error_code missing;
    return fs::equivalent(fs::is_directory(report, missing) ? report / resultsFile : report,
                          fs::path(destinations.folder) / resultsFile, missing);
  };
  // A report that is merged into itself has to last until its successor is whole.
  std::ranges::any_of(reports, isDestination) ? expectOnlyReportsAt(destinations) : discardReportsAt(destinations);
  Merger merger(destinations);
  for (const std::string& report : reports) merger.read(report);
  return merger.finish();
}

}  // namespace uit::suite
