#include "workbench/dap/adapter.h"

#include <nlohmann/json.hpp>

#include "compiler/diagnostics/render.h"
#include "compiler/lsp/protocol.h"
#include "workbench/operations.h"

namespace uit::dap {
namespace {

constexpr int testThread = 1;

const std::map<std::string, Debuggee::Way> waysToResume{
    {"continue", Debuggee::Continue}, {"next", Debuggee::Over}, {"stepIn", Debuggee::Into}, {"stepOut", Debuggee::Out}};

// Clients send null for what they leave out. No request has a fraction, and converting one may be undefined.
Json tidied(const Json& json) {
  if (json.is_number_float()) return json.dump();
  if (!json.is_structured()) return json;
  Json tidy = json.is_array() ? Json::array() : Json::object();
  for (const auto& member : json.items()) {
    if (json.is_array()) tidy.push_back(tidied(member.value()));
    if (json.is_object() && !member.value().is_null()) tidy[member.key()] = tidied(member.value());
  }
  return tidy;
}

std::string pathIn(const std::string& pathOrUri) { return lsp::pathOfUri(pathOrUri).value_or(pathOrUri); }

std::vector<const plan::Test*> testsTitled(const plan::Script& script, const std::string& title) {
  std::vector<const plan::Test*> tests;
  std::vector<std::string> titles;
  for (const plan::Test& test : script.tests) {
    if (title.empty() || test.title == title) tests.push_back(&test);
    titles.push_back(spellText(test.title));
  }
  if (titles.empty()) throw Refusal(script.file + " has no test");
  if (tests.empty()) {
    throw Refusal(fmt::format("{} has no test titled {}; it has {}", script.file, excerpt(spellText(title)),
                              excerpt(listOf(titles, "and"))));
  }
  return tests;
}

Json failureAsEvent(const TestFailure& failed) {
  const Failure& failure = failed.failure;
  Json json{{"reason", reasonName(failure.reason)},
            {"message", failure.message},
            {"notes", failure.notes},
            {"trace", Json::array()}};
  for (const StepRecord& link : failed.trace)
    json["trace"].push_back({{"text", link.text}, {"file", link.file}, {"line", link.line}});
  if (failure.expected) json["expected"] = *failure.expected;
  if (failure.seen) json["seen"] = *failure.seen;
  if (!failed.evidence.screenshot.empty()) json["screenshot"] = failed.evidence.screenshot;
  return json;
}

}  // namespace

bool Adapter::take(std::string_view message) {
  Json request;
  Json response{{"type", "response"}};
  try {
    if (message.size() > requestLimit) throw Refusal("a message is past the limit of 4 MiB");
    request = tidied(workbench::parseRequest(message));
    if (request.at("type") != "request") return true;
    response["request_seq"] = request.at("seq").get<std::int64_t>();
    response["command"] = request.at("command").get<std::string>();
  } catch (const std::exception& error) {
    complain(error.what());
    return true;
  }
  try {
    response["body"] = answer(response["command"], request.value("arguments", Json::object()));
    response["success"] = true;
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    response["message"] =
        fmt::format("the arguments are not as the protocol has them: {}", what.substr(what.find(' ') + 1));
  } catch (const Failure& failure) {
    response["message"] = llvm::StringRef(failure.message + "\n" + describeDetails(failure)).rtrim().str();
  } catch (const std::exception& error) {
    response["message"] = error.what();
  }
  if (response.emplace("success", false).second) response["body"] = Json::object();
  send(std::move(response));
  if (afterResponse_) std::exchange(afterResponse_, nullptr)();
  return !isDisconnected_;
}

void Adapter::complain(const std::string& why) { sendOutput("stderr", "uit: error: " + why + "\n"); }

Json Adapter::answer(const std::string& command, const Json& arguments) {
  if (command == "initialize") return initialize(arguments);
  if (command == "setBreakpoints") return setBreakpoints(arguments);
  if (command == "threads") return {{"threads", Json::array({Json{{"id", testThread}, {"name", "test"}}})}};
  if (const StoppedTest::Request request = StoppedTest::requestNamed(command))
    return (stoppedTest().*request)(arguments);
  if (const auto way = waysToResume.find(command); way != waysToResume.end()) {
    stoppedTest();
    stoppedTest_.reset();
    afterResponse_ = [this, way] { debuggee_->resume(way->second); };
    return {{"allThreadsContinued", true}};
  }
  if (command == "launch" || command == "configurationDone") {
    command == "launch" ? launch(arguments) : void(isConfigured_ = true);
    afterResponse_ = [this] { startIfReady(); };
  } else if (command == "pause") {
    if (debuggee_) afterResponse_ = [this] { debuggee_->pause(); };
  } else if (command == "terminate" || command == "disconnect") {
    if (!debuggee_ && command == "terminate") afterResponse_ = [this] { sendEvent("terminated", Json::object()); };
    stoppedTest_.reset();
    debuggee_.reset();
    launch_.reset();
    isDisconnected_ = command == "disconnect";
  } else if (command != "setExceptionBreakpoints") {
    throw Refusal(fmt::format("uit does not take the request {}", excerpt(command)));
  }
  return Json::object();
}

Json Adapter::initialize(const Json& arguments) {
  client_ = {arguments.value("linesStartAt1", true) ? 1 : 0, arguments.value("columnsStartAt1", true) ? 1 : 0,
             arguments.value("pathFormat", "path") == "uri"};
  afterResponse_ = [this] { sendEvent("initialized", Json::object()); };
  Json capabilities{{"completionTriggerCharacters", Json::array({" ", "{"})}};
  for (const char* name : {"ConfigurationDoneRequest", "ConditionalBreakpoints", "EvaluateForHovers", "SetVariable",
                           "CompletionsRequest", "ExceptionInfoRequest", "TerminateRequest"})
    capabilities[std::string("supports") + name] = true;
  return capabilities;
}

void Adapter::launch(const Json& arguments) {
  if (wasLaunched_) throw Refusal("one `uit dap` takes one launch");
  const std::string file = pathIn(arguments.value("program", ""));
  if (kindOfFile(file) != FileKind::Script && kindOfFile(file) != FileKind::Recording)
    throw Refusal(R"(a launch needs "program": the path of a script, which ends in .uit)");
  const check::Checked checked = project_.checkFile(file);
  for (const Diagnostic& diagnostic : checked.diagnostics) sendOutput("stderr", renderText(diagnostic));
  if (!checked.plan) {
    const Diagnostic& first = *std::ranges::find(checked.diagnostics, Severity::Error, &Diagnostic::severity);
    throw Refusal(fmt::format("{}: {}", first.file->placeOf(first.range), first.message));
  }
  const Config& config = project_.configOf(file);
  Launch launch{.script = checked.plan,
                .tests = testsTitled(*checked.plan, arguments.value("title", "")),
                .settings = surroundings_.settingsOf(*checked.plan, config, arguments.value("app", Path()),
                                                     arguments.value("headed", false)),
                .libraries = config.plugins,
                .stopsOnEntry = arguments.value("stopOnEntry", false),
                .neverStops = arguments.value("noDebug", false)};
  for (const plan::Test* test : launch.tests) {
    if (!test->hasTag("skip")) launch.plugins.load(plan::stepsReached(*checked.plan, *test), config.plugins);
  }
  launch_ = std::move(launch);
  wasLaunched_ = true;
}

void Adapter::startIfReady() {
  if (!launch_ || !isConfigured_) return;
  const auto finished = [this](bool allPassed) {
    sendEvent("exited", {{"exitCode", allPassed ? 0 : 1}});
    sendEvent("terminated", Json::object());
  };
  debuggee_.emplace(std::move(*launch_), breakpoints_,
                    Debuggee::Surroundings{surroundings_.makeDriver, surroundings_.interrupt,
                                           std::bind_front(&Adapter::tellOfStop, this),
                                           std::bind_front(&Adapter::sendOutput, this, "stderr"),
                                           std::bind_front(&Adapter::tellOfOutcome, this), finished});
  launch_.reset();
}

Json Adapter::setBreakpoints(const Json& arguments) {
  std::vector<Breakpoint> wanted;
  for (const Json& each : arguments.value("breakpoints", Json::array())) {
    const int line = std::min(each.at("line").get<int>(), std::numeric_limits<int>::max() - 1);
    wanted.push_back({std::max(line, -1) + 1 - client_.firstLine, each.value("condition", "")});
  }
  Json placed = Json::array();
  for (const Breakpoint& each : breakpoints_.set(pathIn(arguments.at("source").at("path")), std::move(wanted))) {
    placed.push_back({{"verified", each.problem.empty()}, {"line", each.line - 1 + client_.firstLine}});
    if (!each.problem.empty()) placed.back()["message"] = each.problem;
  }
  return {{"breakpoints", placed}};
}

StoppedTest& Adapter::stoppedTest() {
  Stop* stop = debuggee_ ? debuggee_->stop() : nullptr;
  if (!stop) throw Refusal("no test is stopped: set a breakpoint, or pause the test");
  return stoppedTest_ ? *stoppedTest_ : stoppedTest_.emplace(*stop, client_);
}

void Adapter::send(Json message) {
  const std::lock_guard lock(sending_);
  message["seq"] = ++sequence_;
  surroundings_.send(workbench::asLine(message));
}

void Adapter::sendEvent(const char* name, Json body) {
  send({{"type", "event"}, {"event", name}, {"body", std::move(body)}});
}

void Adapter::sendOutput(const char* category, const std::string& text) {
  sendEvent("output", {{"category", category}, {"output", text}});
}

void Adapter::tellOfStop(const Stop& stop) {
  static constexpr std::array reasons{"entry", "breakpoint", "step", "pause", "exception"};
  Json body{{"reason", reasons.at(stop.cause)}, {"threadId", testThread}, {"allThreadsStopped", true}};
  if (stop.failure) {
    body["description"] = "Paused on a failure";
    body["text"] = stop.failure->failure.message;
  }
  sendEvent("stopped", std::move(body));
}

void Adapter::tellOfOutcome(const plan::Test& test, const Outcome& outcome) {
  const bool failed = outcome.status == Outcome::Status::Failed;
  const bool skipped = outcome.status == Outcome::Status::Skipped;
  std::string text = fmt::format("{} {}\n", failed ? "FAIL " : skipped ? "SKIP " : "PASS ", test.title);
  Json failures = Json::array();
  for (const TestFailure& failure : outcome.failures) {
    text += failed ? describe(failure) : describeExpected(failure);
    failures.push_back(failureAsEvent(failure));
  }
  for (const Incident& incident : outcome.incidents) text += describe(incident);
  sendOutput(failed ? "stderr" : "stdout", text);
  sendEvent("uit/result", {{"title", test.title},
                           {"status", failed    ? "failed"
                                      : skipped ? "skipped"
                                                : "passed"},
                           {"seconds", std::chrono::duration<double>(outcome.duration).count()},
                           {"failures", failures}});
}

}  // namespace uit::dap
