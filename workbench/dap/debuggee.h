// Plays tests on a thread of its own, and holds that thread where the debugger wants it. While it is held, the thread
// that speaks the protocol has the app and the variables to itself.
#pragma once

#include <atomic>
#include <condition_variable>
#include <thread>

#include "runtime/driver/preparation.h"
#include "workbench/console.h"
#include "workbench/dap/breakpoints.h"

namespace uit::dap {

struct Launch {
  std::shared_ptr<const plan::Script> script;
  std::vector<const plan::Test*> tests;
  Settings settings;
  std::vector<std::string> libraries;
  Plugins plugins;
  bool stopsOnEntry = false;
  // Under "Run Without Debugging".
  bool neverStops = false;
};

struct Stop {
  enum Cause { Entry, Breakpoint, Step, Pause, Failure };

  Cause cause;
  std::vector<workbench::StackFrame> stack;
  workbench::Console& console;
  const TestFailure* failure = nullptr;
};

class Debuggee {
 public:
  // All but `interrupt` are called on the tests' thread.
  struct Surroundings {
    std::function<std::unique_ptr<Driver>(const Settings&)> makeDriver;
    // Makes a step that is waiting fail at once.
    std::function<void()> interrupt;
    std::function<void(const Stop&)> stopped;
    std::function<void(const std::string&)> remarked;
    std::function<void(const plan::Test&, const Outcome&)> finishedTest;
    std::function<void(bool allPassed)> finished;
  };
  enum Way { Continue, Over, Into, Out };

  Debuggee(Launch launch, Breakpoints& breakpoints, Surroundings surroundings);
  // Ends the running test and its app.
  ~Debuggee();

  // Null while the test runs. It lasts until resume().
  Stop* stop();
  void resume(Way way);
  // Stops before the next line.
  void pause() { pauseIsWanted_ = true; }

 private:
  class TestWatcher;

  void playAll();
  Outcome play(const plan::Test& test);
  Way holdAt(Stop& stop);

  const Launch launch_;
  Breakpoints& breakpoints_;
  const Surroundings surroundings_;
  Preparation preparation_;
  std::atomic<bool> pauseIsWanted_ = false;
  std::atomic<bool> isEnding_ = false;
  std::atomic<bool> hasFinished_ = false;

  std::mutex mutex_;
  std::condition_variable resumed_;
  Stop* stop_ = nullptr;
  Way way_ = Continue;

  std::thread thread_;
};

}  // namespace uit::dap
