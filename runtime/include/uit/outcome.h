// What became of one test. No text in here holds a secret.
#pragma once

#include <uit/failure.h>
#include <uit/incident.h>
#include <uit/value.h>

#include <optional>
#include <string>
#include <vector>

namespace uit {

// In pixels.
struct Area {
  Int x = 0;
  Int y = 0;
  Int width = 0;
  Int height = 0;
};

// Where a step stands in what its driver has kept.
struct StepMarks {
  // The number of the picture after its last act, or 0.
  std::size_t picture = 0;
  std::size_t outputBegin = 0;
  std::size_t outputEnd = 0;
};

// A statement that ran, and the statements of its step's body.
struct StepRecord {
  std::string text;
  std::string file;
  int line = 0;
  Duration duration{};
  bool failed = false;
  std::vector<StepRecord> steps;
  // One record, if the app started during this outermost statement. `duration` leaves that time out.
  std::vector<StepRecord> appStart = {};
  StepMarks marks = {};
  // For reports: the path of the picture after it, the place of its target there, and what the app printed meanwhile.
  std::string screenshot = {};
  std::optional<Area> target = {};
  std::string output = {};
};

// The paths of files that show the app as a step failed. Each is empty if it could not be had.
struct Evidence {
  std::string screenshot;
  std::string tree;
  std::string output;
  // The pictures of a snapshot that differs.
  std::string expectedImage;
  std::string seenImage;
  std::string differenceImage;
};

struct TestFailure {
  Failure failure;
  // The script's line first, then the lines of the domain steps it led to.
  std::vector<StepRecord> trace;
  Evidence evidence;
};

struct Outcome {
  enum class Status { Passed, Failed, Skipped };

  Status status = Status::Passed;
  // The test's own failure, then that of `after each`. A `@fails` test that failed has passed, and keeps them.
  std::vector<TestFailure> failures;
  std::vector<StepRecord> steps;
  Duration duration{};
  std::vector<Incident> incidents = {};
};

// Reads like a compiler's error: the script's line, the chain of steps, expected and seen, and the evidence.
std::string describe(const TestFailure& failure);
// The lines that follow a failure's message: expected and seen, or their difference, and the notes.
std::string describeDetails(const Failure& failure);
// Its place, its level, its kind and its message.
std::string describe(const Incident& incident);
// In one line, the failure that a `@fails` test expected.
std::string describeExpected(const TestFailure& failure);

}  // namespace uit
