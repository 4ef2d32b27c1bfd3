// `whenever`: what a test does about a dialog that may come at any time.
#include <algorithm>

#include "runtime/client/session.h"

namespace uit {
namespace {

bool goesToProbe(std::string_view verb) {
  static const std::vector<std::string> others = driverVerbs();
  return std::ranges::find(others, verb) == others.end();
}

}  // namespace

void Client::whenever(const Line& line, Verdict (*condition)(Observer&), void (*body)(Client&)) {
  session_->whenevers.push_back(
      {line.text, line.file, line.number, [=, this] { return condition(*this); }, [=, this] { body(*this); }});
}

void Client::whenever(const Line& line, Whenever& handler) {
  session_->whenevers.push_back(
      {line.text, line.file, line.number, [&] { return handler.ask(*this); }, [&] { handler.run(*this); }});
}

bool Session::mayRunWhenevers() const {
  return !whenevers.empty() && std::ranges::none_of(open_, &Running::isWhenever);
}

void Session::act(std::string_view verb, Arguments arguments) {
  if (!mayRunWhenevers()) return static_cast<void>(call(verb, std::move(arguments), now(), Kind::Act));
  // Asking starts the app, which is too early for an act such as `Set the environment variable`.
  if (goesToProbe(verb) || driver_.appIsRunning()) runWhenevers();
  const Time since = now();
  for (Kind kind = goesToProbe(verb) ? Kind::ActThatYields : Kind::Act;; kind = Kind::PostponedAct) {
    try {
      return static_cast<void>(call(verb, arguments, since, kind));
    } catch (const wire::Postponed&) {
      // The probe has already waited for a change.
    }
    runWhenevers();
  }
}

void Session::awaitNextAttempt(Duration limit, std::size_t& recordsBefore) {
  if (mayRunWhenevers() && driver_.appIsRunning()) {
    dropRecordsFrom(recordsBefore);
    const bool hasRun = runWhenevers();
    recordsBefore = currentRecords().size();
    if (hasRun) return;
  }
  driver_.awaitChange(limit);
}

// Each runs once at most. One body may bring up what another is for, so the rest are then asked again.
bool Session::runWhenevers() {
  const bool wasRetrying = std::exchange(retrying_, false);
  std::vector<WheneverEntry> waiting = whenevers;
  const std::size_t count = waiting.size();
  for (auto next = waiting.begin(); next != waiting.end();) {
    if (runIfItHolds(*next)) {
      waiting.erase(next);
      next = waiting.begin();
    } else {
      ++next;
    }
  }
  retrying_ = wasRetrying;
  return waiting.size() < count;
}

bool Session::runIfItHolds(const WheneverEntry& whenever) {
  const std::size_t recordsBefore = currentRecords().size();
  bool holds = false;
  {
    const OpenStep step(*this, {whenever.text.c_str(), whenever.file.c_str(), whenever.line});
    innermost().isWhenever = true;
    try {
      askingWhenever_ = true;
      const std::shared_ptr<void> leave(nullptr, [this](void*) { askingWhenever_ = false; });
      holds = static_cast<bool>(question(whenever.condition));
    } catch (const Failure& failure) {
      // That the app has ended is for the test's own steps to find.
      if (failure.reason != Reason::AppError || driver_.appIsRunning()) throw;
    }
    forgetSteps();
    if (holds) whenever.body();
  }
  if (!holds) dropRecordsFrom(recordsBefore);
  return holds;
}

}  // namespace uit
