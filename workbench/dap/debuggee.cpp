#include "workbench/dap/debuggee.h"

#include <llvm/ADT/STLExtras.h>

#include "runtime/client/session.h"
#include "runtime/driver/waiting.h"

namespace uit::dap {

class Debuggee::TestWatcher : public workbench::FailureWatcher {
 public:
  TestWatcher(Debuggee& debuggee, const plan::Test& test)
      : FailureWatcher(*debuggee.launch_.script, test), debuggee_(debuggee) {
    if (debuggee.launch_.stopsOnEntry && &test == debuggee.launch_.tests.front()) atNextLine_ = Stop::Entry;
  }

  void playsOn(Client& ui) override {
    FailureWatcher::playsOn(ui);
    console_ = std::make_unique<workbench::Console>(session_->driver(), session_->settings(), script_,
                                                    debuggee_.launch_.libraries);
  }

  void reached(Activation& activation) override {
    FailureWatcher::reached(activation);
    if (debuggee_.isEnding_) throw interruption();
    if (debuggee_.launch_.neverStops) return;
    session_->standStill([&] {
      if (const std::optional<Stop::Cause> cause = causeToStopAt(activation)) stopAt(activation, *cause);
    });
  }

  void left(Activation& activation, const Failure* failure) override {
    FailureWatcher::left(activation, failure);
    if (&activation != steppedIn_) return;
    steppedIn_ = nullptr;
    atNextLine_ = Stop::Step;
  }

  void failed(const TestFailure& failure, std::vector<workbench::StackFrame> stack) override {
    if (debuggee_.launch_.neverStops || debuggee_.isEnding_) return;
    Stop stop{Stop::Failure, std::move(stack), *console_, &failure};
    steppedIn_ = nullptr;
    atNextLine_ = debuggee_.holdAt(stop) == Continue ? std::nullopt : std::optional(Stop::Step);
  }

 private:
  std::optional<Stop::Cause> causeToStopAt(const Activation& activation) {
    if (debuggee_.pauseIsWanted_.exchange(false)) return Stop::Pause;
    // A check that waits runs its body many times a second.
    if (session_->isRetrying() && session_->inAttempt()) return std::nullopt;
    const std::optional<Breakpoint> breakpoint = debuggee_.breakpoints_.at(activation.file, activation.statement->line);
    if (breakpoint && conditionHolds(*breakpoint, activation)) return Stop::Breakpoint;
    return &activation == steppedIn_ && way_ == Over ? Stop::Step : atNextLine_;
  }

  // A condition that cannot be worked out stops the test, so that its author hears of it.
  bool conditionHolds(const Breakpoint& breakpoint, const Activation& activation) {
    const std::string& condition = breakpoint.condition;
    if (condition.empty()) return true;
    workbench::Scope scope = workbench::stackOf(activation, script_, test_).front().scope;
    const workbench::Answer answer =
        console_->run(condition.starts_with('{') ? condition : "{" + condition + "}", scope);
    if (answer.value == spell(true) || answer.value == spell(false)) return answer.value == spell(true);
    debuggee_.surroundings_.remarked(
        fmt::format("The condition of the breakpoint at {}:{} is neither true nor false.\n{}", activation.file,
                    breakpoint.line, answer.remarks));
    return true;
  }

  void stopAt(Activation& activation, Stop::Cause cause) {
    Stop stop{cause, workbench::stackOf(activation, script_, test_), *console_};
    way_ = debuggee_.holdAt(stop);
    if (debuggee_.isEnding_) throw interruption();
    Activation* outer = &activation;
    for (const workbench::StackFrame& frame : stop.stack)
      workbench::writeBack(frame.scope, *std::exchange(outer, outer->caller));
    steppedIn_ = way_ == Over || way_ == Out ? &activation : nullptr;
    atNextLine_ = way_ == Into ? std::optional(Stop::Step) : std::nullopt;
  }

  Debuggee& debuggee_;
  std::unique_ptr<workbench::Console> console_;
  Way way_ = Continue;
  // The activation that a step over or out started in, while it lives.
  const Activation* steppedIn_ = nullptr;
  std::optional<Stop::Cause> atNextLine_;
};

Debuggee::Debuggee(Launch launch, Breakpoints& breakpoints, Surroundings surroundings)
    : launch_(std::move(launch)),
      breakpoints_(breakpoints),
      surroundings_(std::move(surroundings)),
      thread_([this] { playAll(); }) {}

Debuggee::~Debuggee() {
  isEnding_ = true;
  if (!hasFinished_) surroundings_.interrupt();
  resume(Continue);
  thread_.join();
}

Stop* Debuggee::stop() {
  const std::lock_guard lock(mutex_);
  return stop_;
}

void Debuggee::resume(Way way) {
  const std::lock_guard lock(mutex_);
  way_ = way;
  stop_ = nullptr;
  resumed_.notify_one();
}

Debuggee::Way Debuggee::holdAt(Stop& stop) {
  std::unique_lock lock(mutex_);
  if (isEnding_) return Continue;
  stop_ = &stop;
  pauseIsWanted_ = false;
  surroundings_.stopped(stop);
  resumed_.wait(lock, [&] { return stop_ == nullptr; });
  return way_;
}

Outcome Debuggee::play(const plan::Test& test) {
  try {
    Settings settings = launch_.settings;
    llvm::append_range(settings.secrets, plan::secretsReached(*launch_.script, test));
    const std::unique_ptr<Driver> driver = surroundings_.makeDriver(settings);
    Client ui(*driver, settings);
    TestWatcher watcher(*this, test);
    return Player(ui, *launch_.script, launch_.plugins, &watcher).play(test, {.preparation = &preparation_});
  } catch (const std::exception& error) {
    return {Outcome::Status::Failed,
            {{Failure(Reason::AppError, error.what()), {{test.title, launch_.script->file, test.line}}}}};
  }
}

void Debuggee::playAll() {
  bool allPassed = true;
  for (const plan::Test* test : launch_.tests) {
    const Outcome outcome = play(*test);
    if (isEnding_) break;
    allPassed = allPassed && outcome.status != Outcome::Status::Failed;
    surroundings_.finishedTest(*test, outcome);
  }
  hasFinished_ = true;
  surroundings_.finished(allPassed && !isEnding_);
}

}  // namespace uit::dap
