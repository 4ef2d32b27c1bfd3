#include "workbench/offers.h"

#include <llvm/ADT/STLExtras.h>

#include "workbench/workbench.h"

namespace uit::workbench {
namespace {

std::optional<fold::Action> withPickedElement(const plan::Step& check, const fold::Term& picked) {
  fold::Action action{&check, fold::Terms(check.parameters.size())};
  for (const auto& [parameter, argument] : llvm::zip(check.parameters, action.arguments)) {
    if (parameter.fallback) continue;
    const plan::Type& type = parameter.type;
    const bool canBeTyped = type.is(plan::Type::Int) || type.is(plan::Type::Number) || type.is(plan::Type::Bool) ||
                            (type.isText() && !type.is(plan::Type::Secret));
    if (canBeTyped) continue;
    if (!type.is(plan::Type::Target) || !picked.target() || !fold::expressionOf(picked, type)) return std::nullopt;
    argument = picked;
  }
  return action;
}

}  // namespace

std::vector<fold::Action> checksToFillIn(const check::Library& library, const std::vector<plan::Call>& offered) {
  const auto exists = llvm::find_if(offered, [](const plan::Call& call) { return call.step->verb == "exists"; });
  const fold::Term picked = exists == offered.end() ? fold::Term() : fold::Term(exists->arguments[0]->value);
  std::vector<fold::Action> checks;
  for (const plan::Vocabulary* vocabulary : library.vocabularies()) {
    for (const plan::Step* step : vocabulary->steps) {
      if (step->kind != plan::Step::Check || llvm::any_of(offered, [&](const auto& call) { return call.step == step; }))
        continue;
      if (std::optional<fold::Action> check = withPickedElement(*step, picked)) checks.push_back(std::move(*check));
    }
  }
  return checks;
}

bool checksPicture(const plan::Statement& statement) {
  return statement.call.step && statement.call.step->verb == "looksLike";
}

void Workbench::addOffered(const plan::Call& check) {
  fold::Entry entry{.statement = fold::statementOf(check)};
  if (checksPicture(entry.statement)) nameSnapshot(entry);
  draft_.add(std::move(entry));
}

std::optional<TestFailure> Workbench::addIfItHolds(const plan::Call& check) {
  plan::Script script = draft_.script("check");
  script.file = testFolder_ + "/check";
  script.tests[0].body.statements = {fold::statementOf(check)};
  script.tests[0].body.statements[0].call.within =
      plan::constant(Duration(std::chrono::seconds(1)), {plan::Type::Duration});
  std::optional<TestFailure> failure = play(script);
  if (!failure) addOffered(check);
  return failure;
}

std::optional<TestFailure> Workbench::takePictures() {
  plan::Script script = draft_.script("pictures");
  script.file = std::filesystem::absolute(output_).generic_string();
  int row = 0;
  for (plan::Statement& statement : script.tests[0].body.statements) statement.line = ++row;
  plugins_.load(plan::stepsReached(script, script.tests[0]), config_.plugins);
  Settings settings = settings_;
  settings.headed = false;
  settings.updateSnapshots = true;
  const std::unique_ptr<Driver> driver = makeDriver(settings);
  Client ui(*driver, settings);
  const Outcome outcome = Player(ui, script, plugins_).playPart(script.tests[0]);
  return outcome.failures.empty() ? std::nullopt : std::optional(outcome.failures[0]);
}

}  // namespace uit::workbench
