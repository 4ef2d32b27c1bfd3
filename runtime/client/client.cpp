#include <uit/capability.h>
#include <uit/client.h>

#include <ostream>

#include "runtime/client/session.h"

namespace uit {

Verdict::Verdict(bool holds) {
  if (!holds) failure_ = Failure(Reason::CheckFailed, "this does not hold");
}
Verdict::Verdict(Failure failure) : failure_(std::move(failure)) {}
Verdict::Verdict(const Verdict& other) = default;
Verdict& Verdict::operator=(const Verdict& other) = default;
Verdict::~Verdict() = default;

void Verdict::orThrow() const {
  if (failure_) throw Failure(*failure_);
}

std::ostream& operator<<(std::ostream& stream, const Verdict& verdict) {
  return stream << (verdict ? "it holds" : describe(TestFailure{*verdict.failure(), {}, {}}));
}

Observer::~Observer() { delete session_; }

OpenStep::OpenStep(Session& session, const Line& line) : session_(session), exceptions_(std::uncaught_exceptions()) {
  session.openStep(line);
}

// NOLINTNEXTLINE(bugprone-exception-escape): it throws only while nothing else does.
OpenStep::~OpenStep() noexcept(false) {
  std::uncaught_exceptions() > exceptions_ ? session_.closeStep(true) : session_.finishStep();
}

InStep<Observer> Observer::at(const Line& line) { return {*this, {*session_, line}}; }
InStep<Client> Client::at(const Line& line) { return {*this, {*session_, line}}; }

void Observer::step(const Line& line, Callback<void> body) {
  const OpenStep step(*session_, line);
  body();
}

void Observer::check(const Line& line, Callback<Verdict> condition) {
  step(line, [&] { session_->await(condition).orThrow(); });
}

void Observer::checkNot(const Line& line, Callback<Verdict> condition) {
  check(line, [&]() -> Verdict {
    const bool held = !session_->denies(condition);
    session_->forgetSteps();
    if (held) return Failure::mismatch("this holds, and should not", "it does not hold", "it holds");
    return true;
  });
}

bool Observer::holds(const Line& line, Callback<Verdict> condition) {
  bool held = false;
  step(line, [&] {
    if (!session_->inAttempt()) session_->driver().settle(session_->timeLeft(session_->now()));
    held = static_cast<bool>(session_->question(condition));
    session_->forgetSteps();
  });
  return held;
}

void Observer::require(bool condition, const Arguments& shown) {
  if (condition) return;
  Failure failure = Failure::mismatch("this does not hold", "{true}", "{false}");
  for (const auto& [name, value] : shown.all) failure.notes.push_back(name + " is " + spell(value));
  throw session_->withoutSecrets(failure);
}

void Observer::within(Duration limit) { session_->within(limit); }
void Observer::throughout(Duration length) { session_->throughout(length); }
void Observer::say(const Text& wording) { session_->say(wording); }
bool Observer::isDemo() const { return session_->settings().demo; }

Verdict Observer::verdictOf(Callback<void> body) {
  return session_->await([&] {
    body();
    return true;
  });
}

Verdict Observer::ask(std::string_view verb, const Arguments& arguments) {
  const Session::Time since = session_->now();
  return verdictOf([&] { session_->call(verb, arguments, since); });
}

Value Observer::read(std::string_view verb, const Arguments& arguments) {
  return session_->awaitValue(verb, arguments);
}

Text Observer::scratch() { return session_->driver().scratchFolder(); }
Text Observer::home() { return session_->driver().homeFolder(); }
Text Observer::env(const Text& name) { return environmentVariable(name); }

Text Observer::secret(const Text& name) {
  Text value = env(name);
  session_->driver().secrets().add(value);
  return value;
}

void Observer::keepTime() { session_->keepTime(); }

Int Observer::rounds(Int count) {
  session_->noteLoop(count > 0);
  return count;
}

Int Observer::rounds(const Line& line, Int count) {
  const OpenStep step(*session_, line);
  return rounds(count);
}

Client::Client(const Settings& settings) : Observer(new Session(settings)) {}
Client::Client(Driver& driver, const Settings& settings) : Observer(new Session(driver, settings)) {}

void Client::call(std::string_view verb, Arguments arguments) {
  if (session_->inAttempt()) throw Failure(Reason::BadInput, "a check cannot act: it may be asked many times");
  const auto provided = session_->providers.find(capabilityOf(verb));
  if (provided == session_->providers.end()) {
    session_->act(verb, std::move(arguments));
    return;
  }
  // While it runs, the provider's own use of the sentence reaches the standard behaviour.
  const Provider provider = provided->second;
  session_->providers.erase(provided);
  const std::shared_ptr<void> restore(nullptr, [&](void*) { provide(provider); });
  provider.run(*this, arguments, provider.context);
}

void Client::directly() { session_->directly(); }
void Client::provide(const Provider& provider) { session_->providers[std::string(provider.capability)] = provider; }

void Client::takeOverApp(const Line& line) {
  step(line, [&] {
    call("reset", {});
    session_->driver().finishHandOver();
  });
}

}  // namespace uit
