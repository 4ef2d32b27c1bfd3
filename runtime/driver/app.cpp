#include "runtime/driver/app.h"

#include <algorithm>

#include "runtime/driver/start_watch.h"

namespace uit {
namespace {

using namespace std::chrono_literals;

// The probe keeps the step's time limit itself. This is for its reply to arrive, also on a machine that is overloaded.
constexpr Duration replyAllowance = 3s;
// A step of --demo moves the pointer and types at a person's pace.
constexpr Duration demoAllowance = 5min;

// A leak check or the writing of coverage data may take seconds. An app that only waits will hardly end.
constexpr Duration idleEndingAllowance = 1s;
constexpr Duration busyEndingAllowance = 5s;
constexpr Duration pauseBetweenEndingLooks = 50ms;

// No event tells of a debugger's stop, nor of the end of a process whose parent is not the keeper.
constexpr Duration pauseBetweenLooksForStop = 100ms;
constexpr Duration pauseBetweenLooksForEnd = 5ms;
// A script that restarts the app may first sleep for a moment. Processes that are idle for longer are no restart.
constexpr Duration idleRestartAllowance = 3s;

}  // namespace

App::App(std::shared_ptr<AppProcesses> processes, Observers observers)
    : processes_(std::move(processes)), observers_(std::move(observers)), ownsProcesses_(true), isOfCommand_(true) {}

App::App(std::unique_ptr<ProbeConnection> connection, std::shared_ptr<AppProcesses> processes, Observers observers)
    : connection_(std::move(connection)),
      processes_(std::move(processes)),
      observers_(std::move(observers)),
      ownsProcesses_(false),
      isOfCommand_(false),
      process_(connection_->process()) {}

App::~App() {
  if (ownsProcesses_) processes_->endAll();
}

void App::update() {
  // The order matters. A process that is gone has been reported if the keeper was its parent, and all that an app
  // sent before it ended can be read.
  const bool gone = isGone();
  if (processes_) processes_->update();
  while (true) {
    if (connection_) {
      while (std::optional<wire::FromProbe> message = connection_->nextMessage()) takeIn(std::move(*message));
      if (connection_->isOpen()) break;
    }
    greeted_ = replyIsOwed_ = false;
    connection_ =
        processes_ && !ending_ ? processes_->take([this](auto& each) { return isNextOfThisApp(each); }) : nullptr;
    if (!connection_) break;
  }
  if (processes_) processes_->forgetClosed();
  if (!ending_) ending_ = findEnding(gone && !greeted_);
}

// One look tells that nothing else has happened, where update() would ask the system about each thing.
bool App::takeInQuickAnswer() {
  if (!connection_->spinForInput()) return false;
  while (std::optional<wire::FromProbe> message = connection_->nextMessage()) takeIn(std::move(*message));
  std::vector<Waitable> others;
  if (processes_) processes_->addWaitables(others);
  if (awaitUnlessInterrupted(std::move(others), {}) || !connection_->isOpen()) update();
  return true;
}

// A program that the app has started is not the app, though the app may end just then.
bool App::isNextOfThisApp(const AppProcesses::Arrival& arrival) const {
  const ProcessId process = arrival.connection->process();
  if (!everGreeted() || process == process_) return true;
  const ProcessTree* tree = processes_->tree();
  if (!isOfCommand_ || !tree || isAlive(process_)) return false;
  return process == tree->first() || std::ranges::count(descendantsOf(tree->first()), process, &ProcessState::id) > 0;
}

void App::takeIn(wire::FromProbe message) {
  if (auto* reply = std::get_if<wire::Reply>(&message)) {
    replyIsOwed_ = false;
    answer_.reply = std::move(*reply);
  } else if (const auto* notice = std::get_if<wire::Notice>(&message)) {
    saidFarewell_ = saidFarewell_ || std::holds_alternative<wire::FarewellNotice>(*notice);
    hasMadeProgress_ = hasMadeProgress_ || std::holds_alternative<wire::ProgressNotice>(*notice);
    observers_.onNotice(*notice);
  } else if (auto* greeting = std::get_if<wire::Greeting>(&message)) {
    hasRestartedInPlace_ = everGreeted() && process_ == connection_->process();
    process_ = connection_->process();
    greeting_ = std::move(*greeting);
    greeted_ = true;
    saidFarewell_ = false;
  } else {
    answer_.acted = true;
  }
}

bool App::isGone() const {
  if (isOfCommand_) return everGreeted() && !isAlive(process_);
  if (connection_) return false;
  const std::optional<ProcessState> state = stateOf(process_);
  const ProcessTree* tree = processes_ ? processes_->tree() : nullptr;
  return !state || (state->hasEnded && !(tree && tree->willReportEndingOf(*state)));
}

std::optional<Ending> App::findEnding(bool gone) const {
  const ProcessTree* tree = processes_ ? processes_->tree() : nullptr;
  if (const auto own = tree ? tree->endingOf(process_) : std::nullopt) return own;
  if (!isOfCommand_ || !tree) return gone ? std::optional(Ending::unseen(!saidFarewell_)) : std::nullopt;
  const auto launcher = tree->endingOf(tree->first());
  if (!launcher) return std::nullopt;
  // A launcher that ends well may have left the app running in the background.
  const bool failed = launcher->signal != 0 || launcher->code != 0;
  if (tree->allEnded() || gone || (failed && !greeted_)) {
    return launcher->asToldByLauncher();
  }
  return std::nullopt;
}

bool App::isStopped() const {
  const std::optional<ProcessState> state = stateOf(process_);
  // Only the person who has launched an app can have suspended it on purpose.
  return state && (state->isStoppedByDebugger || (state->isSuspended && !processes_));
}

// False once the deadline has passed with no news.
bool App::awaitNews(Deadline& deadline) {
  std::vector<Waitable> waitables;
  if (connection_) waitables = {connection_->readable(), connection_->writable()};
  if (processes_) processes_->addWaitables(waitables);
  const Deadline began = deadlineIn({});
  const Duration pause = !isOfCommand_ && !connection_ ? pauseBetweenLooksForEnd : pauseBetweenLooksForStop;
  const bool any = awaitUnlessInterrupted(std::move(waitables), std::min<Deadline>(deadline, began + pause));
  if (!any && began < deadline && isStopped()) {
    const auto stopped = std::chrono::ceil<Duration>(deadlineIn({}) - began);
    deadline += stopped;
    observers_.standstill += stopped;
  }
  update();
  return any || !hasPassed(deadline);
}

void App::awaitProbe(Duration timeout) {
  if (!isOfCommand_) {
    if (ending(deadlineIn(timeout)) || greeted_) return;
    throw Failure(Reason::AppError, "the launched app has not answered after " + spellRoughly(timeout),
                  {"it is busy, or another uit is attached to it"});
  }
  StartWatch watch(timeout);
  while (!greeted_ && !ending_) {
    Deadline nextLook = watch.nextLook();
    if (!awaitNews(nextLook) || hasPassed(nextLook)) {
      if (!greeted_ && !ending_) watch.look(processes_->running());
    }
  }
}

bool App::followRestart(Duration timeout) {
  if (!ending_ || ending_->signal != 0 || !greeting_ || !processes_) return false;
  const auto isRestart = [&, old = *greeting_](const AppProcesses::Arrival& arrival) {
    const std::optional<wire::Greeting>& next = arrival.connection->greeting();
    return next && next->program == old.program && next->applicationName == old.applicationName &&
           arrival.number > arrivalsBeforeLastAct_;
  };
  const Deadline latest = deadlineIn(timeout);
  for (Deadline deadline = deadlineIn(idleRestartAllowance); !(connection_ = processes_->take(isRestart));) {
    const std::vector<ProcessState> running = processes_->running();
    if (running.empty() || hasPassed(std::min(deadline, latest))) return false;
    if (std::ranges::any_of(running, &ProcessState::working)) deadline = deadlineIn(idleRestartAllowance);
    Deadline nextLook = deadlineIn(pauseBetweenEndingLooks);
    awaitNews(nextLook);
  }
  ending_.reset();
  isOfCommand_ = false;
  update();
  return true;
}

App::Answer App::ask(const wire::Request& request) {
  while (true) {
    const Duration stoppedBefore = observers_.standstill;
    const Deadline began = deadlineIn({});
    const std::size_t arrivalsBefore = processes_ ? processes_->arrivalsSoFar() : 0;
    Answer answer = askOnce(request);
    if (answer.acted) arrivalsBeforeLastAct_ = arrivalsBefore;
    if (answer.reply && !request.verb.empty()) hasRestartedInPlace_ = false;
    // The probe's own time limit has run on while the app was stopped.
    const bool wasCutShort =
        observers_.standstill > stoppedBefore && hasPassed(began + std::min<Duration>(request.timeout, 24h));
    if (!wasCutShort || answer.acted || !answer.reply || !answer.reply->failure) return answer;
  }
}

App::Answer App::askOnce(const wire::Request& request) {
  const Duration limit = std::min<Duration>(request.timeout, 24h) + (request.caption ? demoAllowance : replyAllowance);
  Deadline deadline = deadlineIn(limit);
  const auto awaitWhile = [&](auto condition) {
    while (!ending_ && condition()) {
      if (std::exchange(hasMadeProgress_, false)) deadline = deadlineIn(limit);
      if (greeted_ && takeInQuickAnswer()) continue;
      if (!awaitNews(deadline) && !ending_ && condition()) throw hang(limit);
    }
  };
  do {
    awaitWhile([&] { return !greeted_ || replyIsOwed_; });
    answer_ = {};
    if (ending_) break;
    connection_->send(request);
    replyIsOwed_ = true;
    awaitWhile([&] { return replyIsOwed_; });
    // With neither, the Qt program went away before it did anything. Its launcher may start another.
  } while (!answer_.reply && !answer_.acted);
  return std::move(answer_);
}

Failure App::hang(Duration waited) const {
  const std::string time = spellRoughly(waited);
  if (!greeted_) return {Reason::AppError, "the app has shut Qt down, but has not ended after " + time};
  const bool working = stateOf(process_).value_or(ProcessState()).working;
  return {Reason::AppError,
          "the app hangs: it is not responding after " + time,
          {working ? "its GUI thread is busy, as in an endless loop"
                   : "its GUI thread is blocked, as in a deadlock or a long sleep",
           "if it only needs longer, end the step with `within` and a longer time"}};
}

bool App::canAnswer() {
  update();
  return greeted_ && !replyIsOwed_ && !ending_;
}

std::optional<Ending> App::ending(Deadline deadline) {
  update();
  while (!ending_ && !greeted_ && awaitNews(deadline)) continue;
  return ending_;
}

std::optional<Ending> App::awaitLastCode() {
  const Deadline latest = deadlineIn(busyEndingAllowance);
  for (Deadline deadline = deadlineIn(idleEndingAllowance); !ending_ && !hasPassed(std::min(deadline, latest));) {
    pause(deadlineIn(pauseBetweenEndingLooks));
    if (!ending_ && processes_ && std::ranges::any_of(processes_->running(), &ProcessState::working))
      deadline = deadlineIn(idleEndingAllowance);
  }
  return ending_;
}

void App::pause(Deadline deadline) {
  while (!ending_ && awaitNews(deadline)) continue;
}

}  // namespace uit
