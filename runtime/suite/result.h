// What a run of many tests leaves behind, as the terminal and every report read it.
#pragma once

#include <uit/outcome.h>

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/model/combination.h"

namespace uit::suite {

struct Test {
  std::string title;
  // From the project's folder, so that it is the same on every machine.
  std::string file;
  int line = 0;
  std::vector<std::string> tags;
  // A suite lists a test once for each.
  Combination combination = {};
};

// Flaky: it failed, then passed on a retry.
enum class Status { Failed, Flaky, Passed, Skipped };
inline constexpr Status allStatuses[] = {Status::Failed, Status::Flaky, Status::Passed, Status::Skipped};
std::string_view statusWord(Status status);

struct Result {
  Test test;
  Status status = Status::Passed;
  // Under --repeat, counts from 1; otherwise 0.
  int repetition = 0;
  int attempts = 1;
  // An interruption kept it from running to its end. It counts as skipped.
  bool interrupted = false;
  // The time of all attempts together.
  Duration duration{};
  // The steps, failures and incidents of the last attempt.
  std::vector<StepRecord> steps;
  std::vector<TestFailure> failures;
  std::vector<Incident> incidents;
  std::vector<TestFailure> earlierFailures;
  // The index in Report::runs.
  std::size_t run = 0;

  // The title, with the combination and the repetition if there are any.
  std::string name() const;
};

struct Tally {
  void add(Status status);
  std::size_t total() const { return passed + failed + skipped; }
  // "3 passed, 1 failed", and ", 2 skipped" if there are any.
  std::string inWords() const;

  // With the flaky ones.
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::size_t flaky = 0;
};

inline constexpr std::size_t shardLimit = 10000;

struct Shard {
  // Counts from 1.
  std::size_t index = 1;
  std::size_t count = 1;
};

// One `uit run`.
struct Run {
  std::string id;
  // What --platform said, or else the operating system and the versions of Qt.
  std::string platform;
  // What --platform said, or else the operating system.
  std::string system;
  std::set<std::string> qtVersions;
  Shard shard;
  // A digest of the tests that were cut into shards.
  std::string selection;
  // ISO 8601, in UTC.
  std::string started;
  Duration duration{};
  bool interrupted = false;
};

// "63 ms", "2.4 s"
std::string briefly(Duration duration);
double inSeconds(Duration duration);

}  // namespace uit::suite
