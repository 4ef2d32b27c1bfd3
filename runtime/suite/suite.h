// Runs a list of tests on several workers, and reports. It knows nothing of scripts or plans.
#pragma once

#include <uit/settings.h>

#include <functional>
#include <string>
#include <vector>

#include "runtime/driver/driver.h"
#include "runtime/driver/preparation.h"
#include "runtime/suite/report.h"

namespace uit::suite {

// How a test stands to its worker's other tests.
struct AppSharing {
  // The driver's app has run another test, and must be reset first.
  bool reused = false;
  // Asked at the test's end. An app that no test takes over ends there, so that what it does then is reported.
  std::function<bool()> nextTestTakesOver;
  // What the worker has of the `before all` of the test's file.
  Preparation& preparation;
};

// The functions take a place in `tests`, and are called from several threads.
struct Suite {
  std::vector<Test> tests;
  std::function<Settings(std::size_t test)> settingsOf;
  // The test has a say in how its app starts, so it shares it with no other.
  std::function<bool(std::size_t test)> needsOwnApp;
  std::function<Outcome(std::size_t test, const Settings& settings, Driver& driver, const AppSharing& sharing)> play;
  std::string projectFolder;
};

// Which tests have the screen after each act in the report.
enum class Pictures { Off, Failed, All };

struct Options {
  unsigned workers = 1;
  int repetitions = 1;
  int retries = 0;
  bool reuseApp = false;
  bool lastFailed = false;
  Shard shard;
  Destinations destinations;
  std::string platform;
  Pictures pictures = Pictures::Failed;
};

// The places of the tests that --shard and --last-failed leave, in rising order. Shards differ in size by at most one,
// and depend on nothing but the tests' files and titles.
std::vector<std::size_t> selectTests(const Suite& suite, const Options& options);

// Returns the exit status: 0, 1 if a test failed, 2 after an interruption or if a report could not be written.
int runSuite(const Suite& suite, const std::vector<std::size_t>& selected, const Options& options);

// From now on Ctrl+C, SIGTERM and SIGHUP fail the drivers' waits, so that the program can finish in good order.
// Another one, a second or more later, ends it at once.
void handleInterruptions();

}  // namespace uit::suite
