#include "runtime/driver/app.h"

#include <algorithm>

#include "runtime/driver/environment.h"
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

void expectOwnProtocol(const wire::Greeting& greeting) {
  if (greeting.protocol == wire::protocolVersion) return;
  throw Failure(Reason::AppError,
                "the probe is of another version of uit: it speaks protocol " + std::to_string(greeting.protocol) +
                    ", and this uit speaks " + std::to_string(wire::protocolVersion),
                {"build the probe again from this version of uit, or correct UIT_PROBE_DIR"});
}

}  // namespace

App::App(const std::vector<std::string>& command, const Environment& environment, const Sandbox& sandbox,
         const Handle& output, NoticeHandler onNotice)
    : connection_(sandbox.root() + "/socket"),
      processes_(sandbox.launchOf(command, withProbe(environment, sandbox, connection_.address())), output, output),
      onNotice_(std::move(onNotice)) {}

void App::update() {
  // The order matters. A process that is gone has been reported if the keeper was its parent, and all that an app
  // sent before it ended can be read.
  const bool gone = everGreeted() && !isAlive(process_);
  processes_.update();
  while (const std::optional<std::string> line = connection_.nextLine()) takeIn(wire::decodeFromProbe(*line));
  if (!connection_.isOpen()) greeted_ = replyIsOwed_ = false;
  if (!ending_) ending_ = findEnding(gone && !greeted_);
}

void App::takeIn(wire::FromProbe message) {
  if (auto* reply = std::get_if<wire::Reply>(&message)) {
    // The probe of uit 0.1 greets with a reply.
    if (!greeted_) expectOwnProtocol({.protocol = 1});
    replyIsOwed_ = false;
    answer_.reply = std::move(*reply);
  } else if (const auto* notice = std::get_if<wire::Notice>(&message)) {
    onNotice_(*notice);
  } else if (const auto* greeting = std::get_if<wire::Greeting>(&message)) {
    expectOwnProtocol(*greeting);
    process_ = connection_.peerProcess();
    qtVersion_ = greeting->qtVersion;
    greeted_ = true;
  } else {
    answer_.acted = true;
  }
}

std::optional<Ending> App::findEnding(bool gone) const {
  if (const auto own = processes_.endingOf(process_)) return own;
  const auto launcher = processes_.endingOf(processes_.first());
  if (!launcher) return std::nullopt;
  // A launcher that ends well may have left the app running in the background.
  const bool failed = launcher->signal != 0 || launcher->code != 0;
  if (processes_.allEnded() || gone || (failed && !greeted_)) {
    return launcher->asToldByLauncher();
  }
  return std::nullopt;
}

bool App::awaitNews(Deadline deadline) {
  const bool any =
      awaitUnlessInterrupted({processes_.news(), connection_.readable(), connection_.writable()}, deadline);
  update();
  return any;
}

void App::awaitProbe(Duration timeout) {
  StartWatch watch(timeout);
  while (!greeted_ && !ending_) {
    awaitNews(watch.nextLook());
    if (!greeted_ && !ending_ && hasPassed(watch.nextLook())) watch.look(processes_.running());
  }
}

App::Answer App::ask(const wire::Request& request) {
  const Duration limit = std::min<Duration>(request.timeout, 24h) + (request.caption ? demoAllowance : replyAllowance);
  const Deadline deadline = deadlineIn(limit);
  const auto awaitWhile = [&](auto condition) {
    while (!ending_ && condition()) {
      if (greeted_) connection_.spinForInput();
      if (!awaitNews(deadline) && !ending_ && condition()) throw hang(limit);
    }
  };
  do {
    awaitWhile([&] { return !greeted_ || replyIsOwed_; });
    answer_ = {};
    if (ending_) break;
    connection_.send(wire::encode(request));
    replyIsOwed_ = true;
    awaitWhile([&] { return replyIsOwed_; });
    // With neither, the Qt program went away before it did anything. Its launcher may start another.
  } while (!answer_.reply && !answer_.acted);
  return std::move(answer_);
}

Failure App::hang(Duration waited) const {
  const std::string time = spellRoughly(waited);
  if (!greeted_) return {Reason::AppError, "the app has shut Qt down, but has not ended after " + time};
  const std::vector<ProcessState> running = processes_.running();
  const bool working =
      std::any_of(running.begin(), running.end(), [&](auto& p) { return p.id == process_ && p.working; });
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
    if (!ending_ && std::ranges::any_of(processes_.running(), &ProcessState::working))
      deadline = deadlineIn(idleEndingAllowance);
  }
  return ending_;
}

void App::pause(Deadline deadline) {
  while (!ending_ && awaitNews(deadline)) continue;
}

}  // namespace uit
