#include "compiler/plan/plan.h"

#include <uit/capability.h>

#include <algorithm>
#include <unordered_set>

namespace uit::plan {
namespace {

template <class T>
struct Reached {
  std::vector<const T*> inOrder;
  std::unordered_set<const T*> seen;

  void add(const T* found) {
    if (found && seen.insert(found).second) inOrder.push_back(found);
  }
};

void addCalls(const std::vector<Statement>& statements, Reached<Step>& reached) {
  for (const Statement& statement : statements) {
    reached.add(statement.call.step);
    addCalls(statement.body, reached);
  }
}

void addSecrets(const ExprPtr& expr, std::set<std::string>& names) {
  if (!expr) return;
  if (expr->kind == Expr::Secret && isConstant(expr->operands[0])) names.insert(expr->operands[0]->value.get<Text>());
  for (const ExprPtr& operand : expr->operands) addSecrets(operand, names);
}

void addSecrets(const std::vector<Statement>& statements, std::set<std::string>& names) {
  for (const Statement& statement : statements) {
    addSecrets(statement.value, names);
    for (const ExprPtr& argument : statement.call.arguments) addSecrets(argument, names);
    addSecrets(statement.body, names);
  }
}

}  // namespace

std::string Step::fullName() const { return vocabulary->name.empty() ? id : vocabulary->name + ":" + id; }

bool Step::has(Trait trait) const { return std::ranges::find(traits, trait) != traits.end(); }

std::string Vocabulary::pluginSymbol() const {
  std::string symbol = "uit_vocabulary";
  for (const unsigned char byte : name) symbol += "_" + std::to_string(byte);
  return symbol;
}

bool Test::hasTag(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }

std::vector<const Step*> stepsReached(const std::vector<const Body*>& bodies,
                                      const std::vector<const Step*>& providers) {
  Reached<Step> reached;
  for (const Body* body : bodies) addCalls(body->statements, reached);
  for (std::size_t next = 0; next < reached.inOrder.size(); ++next) {
    const Step& step = *reached.inOrder[next];
    addCalls(step.body.statements, reached);
    for (const Step* provider : providers) {
      if (provider->provides == capabilityOf(step.verb)) reached.add(provider);
    }
  }
  return reached.inOrder;
}

std::vector<const Step*> stepsReached(const Script& script, const Test& test) {
  return stepsReached({&script.beforeEach, &test.body, &script.afterEach}, script.providers);
}

std::vector<std::string> secretsReached(const Script& script, const Test& test) {
  std::set<std::string> names;
  for (const Body* body : {&script.beforeEach, &test.body, &script.afterEach}) addSecrets(body->statements, names);
  for (const Step* step : stepsReached(script, test)) {
    addSecrets(step->body.statements, names);
    // A provider runs with its defaults, which no call spells out.
    if (step->provides.empty()) continue;
    for (const Parameter& parameter : step->parameters) addSecrets(parameter.fallback, names);
  }
  return {names.begin(), names.end()};
}

std::vector<const Vocabulary*> vocabulariesReached(const Vocabulary& vocabulary) {
  Reached<Vocabulary> reached;
  reached.add(&vocabulary);
  for (std::size_t next = 0; next < reached.inOrder.size(); ++next) {
    for (const Vocabulary* used : reached.inOrder[next]->uses) reached.add(used);
  }
  return reached.inOrder;
}

}  // namespace uit::plan
