// do_action and batch. An action is read as the one step of a recording, so it is checked just as a file would be.
#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "compiler/emit/script.h"
#include "compiler/recording/reader.h"
#include "workbench/operations.h"

namespace uit::workbench {
namespace {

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
  if (action.contains("params") && action["params"].is_object()) {
    for (Json& value : action["params"]) value = value.is_string() || value.is_null() ? value : Json(value.dump());
  }
  return step.kind == plan::Step::Check;
}

std::vector<plan::Statement> statementsOf(Workbench& bench, Json action) {
  if (normalise(action, *bench.library())) action = {{"checks", Json::array({action})}};
  Json file{{"version", 3}, {"requires", Json::array()}, {"steps", Json::array({action})}};
  for (const plan::Vocabulary* vocabulary : bench.library()->vocabularies()) {
    if (asLine(action).find('"' + vocabulary->name + ':') != std::string::npos)
      file["requires"].push_back(vocabulary->name);
  }
  if (action.contains("steps")) throw Refusal("a group is no action: use batch, and then the recording's op \"group\"");
  const check::Checked checked = recording::readUnnumbered(
      std::make_shared<SourceFile>(bench.testFolder() + "/agent.json", asLine(file)), bench.library());
  for (const Diagnostic& diagnostic : checked.diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    std::string message = diagnostic.message;
    for (const Note& note : diagnostic.notes) message += note.file ? "" : "; " + note.message;
    throw Refusal(message);
  }
  std::vector<plan::Statement> statements = checked.plan->tests[0].body.statements;
  for (plan::Statement& statement : statements) statement.text = emit::sentenceOf(statement);
  return statements;
}

Json performAll(Workbench& bench, const std::vector<plan::Statement>& statements) {
  for (const plan::Statement& statement : statements) {
    if (const std::optional<TestFailure> failure = bench.perform(statement)) return failureAsAnswer(*failure);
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
  return performAll(bench, statementsOf(bench, arguments["action"]));
}

Json doBatch(Workbench& bench, const Json& arguments) {
  if (!arguments["steps"].is_array()) throw Refusal("\"steps\" is a list");
  std::vector<std::vector<plan::Statement>> steps;
  for (const Json& step : arguments["steps"]) {
    try {
      steps.push_back(statementsOf(bench, step));
    } catch (const Refusal& refusal) {
      throw Refusal(fmt::format("step {}: {}; no step was played", steps.size() + 1, refusal.what()));
    }
  }
  Json answer{{"passed", true}, {"results", Json::array()}};
  for (const std::vector<plan::Statement>& statements : steps) {
    answer["passed"] = Json(answer["results"].emplace_back(performAll(bench, statements))["passed"]);
    if (answer["passed"] == false) break;
  }
  return answer;
}

}  // namespace uit::workbench
