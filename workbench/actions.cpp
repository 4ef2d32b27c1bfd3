// do_action and batch. An action is read as the one step of a recording, and a sentence as a line of a script, so each
// is checked just as a file would be.
#include <nlohmann/json.hpp>

#include "compiler/emit/script.h"
#include "compiler/plan/spelling.h"
#include "compiler/recording/parameters.h"
#include "compiler/recording/reader.h"
#include "workbench/console.h"
#include "workbench/operations.h"

namespace uit::workbench {
namespace {

// The statements of one action or sentence. A read is a Let.
using Statements = std::vector<plan::Statement>;

struct Move {
  Statements statements;
  // The agent's time limit, if it is too short to be worth saving.
  plan::ExprPtr briefLimit;
};

void refuseFirstError(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    std::string message = diagnostic.message;
    if (message.starts_with("step 1")) message.erase(0, message.find(": ") + 2);
    for (const Note& note : diagnostic.notes) message += note.file ? "" : "; " + note.message;
    throw Refusal(diagnostic.fix ? message + "; " + diagnostic.fix->title : message);
  }
}

void spellParameters(Json& params, const plan::Step& step) {
  for (const plan::Parameter& parameter : step.parameters) {
    if (!parameter.type.is(plan::Type::Path) || !params.value(parameter.name, Json()).is_array()) continue;
    std::vector<std::string> parts;
    for (const Json& part : params[parameter.name])
      parts.push_back(part.is_string() ? spellText(part.get<Text>()) : part.dump());
    params[parameter.name] = fmt::format("{}", fmt::join(parts, " > "));
  }
  for (Json& value : params) value = value.is_string() || value.is_null() ? value : Json(value.dump());
}

// Spares an agent what the format insists on: full names, and values as strings. Gives whether it is a check.
bool normalise(Json& action, const check::Library& library) {
  if (!action.is_object()) throw Refusal("a step is a JSON object");
  if (action.contains("verb")) action["action"] = action["verb"];
  action.erase("verb");
  if (action.contains("checks") && action["checks"].is_array()) {
    for (Json& check : action["checks"]) normalise(check, library);
  }
  if (!action.contains("step")) return !action.contains("action") && !action.contains("checks");
  const DeclaredStep& step = stepNamed(stepsOf(library), action["step"]);
  if (step.problem) throw Refusal(fmt::format("{} is left out: {}", step.fullName(), step.problem->message));
  action.emplace("action", "do");
  action["step"] = step.fullName();
  if (action.contains("params") && action["params"].is_object()) spellParameters(action["params"], step);
  return step.kind == plan::Step::Check;
}

// A recording cannot hold a read, so its parameters are checked here.
plan::Statement readIn(Workbench& bench, const DeclaredStep& step, const Json& params) {
  const auto unit =
      check::makeUnit(std::make_shared<SourceFile>(bench.testFolder() + "/agent.json", ""), bench.library());
  check::Context context(*unit);
  plan::Call call{.step = &step};
  for (const plan::Parameter& parameter : step.parameters) {
    const check::Place place = check::Place::of(step, static_cast<int>(call.arguments.size()));
    const bool isGiven = params.contains(parameter.name);
    if (!isGiven && !parameter.fallback) throw Refusal(fmt::format("the field \"{}\" is missing", parameter.name));
    call.arguments.push_back(isGiven ? recording::readParameter(context, params[parameter.name], {}, place)
                                     : parameter.fallback);
  }
  for (const auto& given : params.items()) {
    if (std::ranges::count(step.parameters, given.key(), &plan::Parameter::name) == 0)
      throw Refusal(fmt::format("{} has no parameter {}", step.fullName(), excerpt(given.key())));
  }
  refuseFirstError(unit->diagnostics.sorted());
  return {.kind = plan::Statement::Let, .text = plan::spellCall(call), .call = call};
}

Statements statementsOf(Workbench& bench, Json action) {
  if (normalise(action, *bench.library())) action = {{"checks", Json::array({action})}};
  const DeclaredStep* step = bench.library()->findStep(action.value("step", ""));
  if (step && step->kind == plan::Step::Read) return {readIn(bench, *step, action.value("params", Json::object()))};
  Json file{{"version", 3}, {"requires", Json::array()}, {"steps", Json::array({action})}};
  for (const plan::Vocabulary* vocabulary : bench.library()->vocabularies()) {
    if (asLine(action).find('"' + vocabulary->name + ':') != std::string::npos)
      file["requires"].push_back(vocabulary->name);
  }
  if (action.contains("steps")) throw Refusal("a group is no action: use batch, and then the recording's op \"group\"");
  const check::Checked checked = recording::readUnnumbered(
      std::make_shared<SourceFile>(bench.testFolder() + "/agent.json", asLine(file)), bench.library());
  refuseFirstError(checked.diagnostics);
  std::vector<plan::Statement> statements = checked.plan->tests[0].body.statements;
  for (plan::Statement& statement : statements) statement.text = emit::sentenceOf(statement);
  return statements;
}

plan::Statement statementSpelt(Workbench& bench, const std::string& sentence) {
  if (sentence.size() > typedLimit) throw Refusal("this sentence is over the limit of 1 MiB");
  std::vector<std::string> leftOut;
  const auto host = scriptUsingAll(bench.library(), bench.testFolder(), {}, leftOut);
  const check::Typed typed = check::checkTyped({sentence, "sentence", 1, bench.testFolder()}, check::unitOf(*host), {});
  refuseFirstError(typed.diagnostics);
  const Statements& statements = typed.body.statements;
  const bool isOneStep =
      statements.size() == 1 && statements[0].call.step &&
      (typed.givesValue || statements[0].kind == plan::Statement::Act || statements[0].kind == plan::Statement::Check);
  if (!isOneStep) throw Refusal("a sentence is one act, check or read; a recording has no variables and no blocks");
  return statements[0];
}

plan::ExprPtr timeoutIn(const Json& step) {
  if (!step.contains("timeout")) return nullptr;
  const Json& timeout = step["timeout"];
  if (!timeout.is_number() || timeout < 0 || timeout > 1e15) throw Refusal("\"timeout\" is a number of milliseconds");
  return plan::constant(Duration(std::llround(timeout.get<double>() * 1000)), {plan::Type::Duration});
}

Move moveFor(Workbench& bench, Json step) {
  if (step.is_string()) step = {{"sentence", step}};
  const plan::ExprPtr timeout = timeoutIn(step);
  if (timeout) step.erase("timeout");
  const bool isSentence = step.contains("sentence");
  if (isSentence && (step.size() > 1 || !step["sentence"].is_string()))
    throw Refusal(R"(a "sentence" is a string, and only "timeout" may stand beside it)");
  Move move{isSentence ? Statements{statementSpelt(bench, step["sentence"])} : statementsOf(bench, step)};
  if (!timeout) return move;
  if (timeout->value.get<Duration>() <= bench.settings().stepTimeout) {
    move.briefLimit = timeout;
    return move;
  }
  for (plan::Statement& statement : move.statements) {
    if (!statement.call.within) statement.call.within = timeout;
  }
  return move;
}

Json valueAsAnswer(const Value& value) {
  if (value.is<Int>()) return value.get<Int>();
  if (value.is<double>()) return value.get<double>();
  if (value.is<bool>()) return value.get<bool>();
  if (!value.is<List>()) return toText(value);
  Json elements = Json::array();
  for (const Value& element : value.get<List>()) elements.push_back(valueAsAnswer(element));
  return elements;
}

Json perform(Workbench& bench, const Move& move) {
  for (const plan::Statement& statement : move.statements) {
    const bool isRead = statement.kind == plan::Statement::Let;
    Value value;
    const std::optional<TestFailure> failure =
        isRead ? bench.performRead(statement.call, move.briefLimit, value) : bench.perform(statement, move.briefLimit);
    if (failure) return failureAsAnswer(*failure);
    if (isRead) return {{"passed", true}, {"value", valueAsAnswer(value)}};
  }
  const fold::Draft& draft = bench.draft();
  return {{"passed", true},
          {"recorded", emit::sentenceOf(draft.statementFor(draft.rows().back()))},
          {"number", draft.rows().size()}};
}

}  // namespace

Json failureAsAnswer(const TestFailure& failure) {
  Json answer{{"passed", false}, {"reason", reasonName(failure.failure.reason)}, {"message", failure.failure.message}};
  if (failure.failure.expected) answer["expected"] = *failure.failure.expected;
  if (failure.failure.seen) answer["seen"] = *failure.failure.seen;
  if (!failure.failure.notes.empty()) answer["notes"] = failure.failure.notes;
  for (const StepRecord& link : failure.trace) answer["trace"].push_back(link.text);
  if (!failure.evidence.screenshot.empty()) answer["screenshot"] = failure.evidence.screenshot;
  return answer;
}

Target targetSpelt(Workbench& bench, const std::string& spelling) {
  const plan::ExprPtr target =
      statementsOf(bench, {{"step", "uit-ui:exists"}, {"params", {{"target", spelling}}}})[0].call.arguments[0];
  if (!plan::isConstant(target)) throw Refusal("this target must be known before a test runs");
  return target->value.get<Target>();
}

Json doAction(Workbench& bench, const Json& arguments) {
  if (arguments.contains("action") == arguments.contains("sentence"))
    throw Refusal(R"(do_action needs either a "sentence" or an "action")");
  Json step = arguments.value("action", arguments);
  if (arguments.contains("timeout")) step["timeout"] = arguments["timeout"];
  return perform(bench, moveFor(bench, step));
}

Json doBatch(Workbench& bench, const Json& arguments) {
  if (!arguments["steps"].is_array()) throw Refusal("\"steps\" is a list");
  std::vector<Move> steps;
  for (const Json& step : arguments["steps"]) {
    try {
      steps.push_back(moveFor(bench, step));
    } catch (const Refusal& refusal) {
      throw Refusal(fmt::format("step {}: {}; no step was played", steps.size() + 1, refusal.what()));
    }
  }
  Json answer{{"passed", true}, {"results", Json::array()}};
  for (const Move& move : steps) {
    answer["passed"] = Json(answer["results"].emplace_back(perform(bench, move))["passed"]);
    if (answer["passed"] == false) break;
  }
  return answer;
}

}  // namespace uit::workbench
