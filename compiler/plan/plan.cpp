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

std::vector<const Step*> withTheirCallees(Reached<Step> reached, const std::vector<const Step*>& providers) {
  for (std::size_t next = 0; next < reached.inOrder.size(); ++next) {
    const Step& step = *reached.inOrder[next];
    addCalls(step.body.statements, reached);
    for (const Step* provider : providers) {
      if (provider->provides == capabilityOf(step.verb)) reached.add(provider);
    }
  }
  return reached.inOrder;
}

void addSecrets(const ExprPtr& expr, std::set<std::string>& names) {
  if (!expr) return;
  if (expr->kind == Expr::Secret && isConstant(expr->operands[0])) names.insert(expr->operands[0]->value.get<Text>());
  for (const ExprPtr& operand : expr->operands) addSecrets(operand, names);
}

void addSecrets(std::span<const Statement> statements, std::set<std::string>& names) {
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
  std::string symbol = "uit_plugin_";
  for (const unsigned char byte : name) {
    const bool isPlain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9');
    symbol += isPlain ? std::string(1, static_cast<char>(byte)) : byte == '-' ? "_" : "_" + std::to_string(byte);
  }
  return symbol;
}

bool Test::hasTag(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }

std::vector<const Body*> hooksOf(const Script& script) {
  std::vector<const Body*> bodies{&script.beforeAll, &script.beforeEach, &script.afterEach};
  for (const Whenever& whenever : script.whenevers) bodies.push_back(&whenever.body);
  return bodies;
}

std::vector<const Step*> stepsReached(const Script& script, std::span<const Test> tests) {
  Reached<Step> reached;
  for (const Whenever& whenever : script.whenevers) reached.add(whenever.condition.call.step);
  for (const Body* body : hooksOf(script)) addCalls(body->statements, reached);
  for (const Test& test : tests) addCalls(test.body.statements, reached);
  return withTheirCallees(std::move(reached), script.providers);
}

std::vector<const Step*> stepsReached(const std::vector<const Body*>& bodies,
                                      const std::vector<const Step*>& providers) {
  Reached<Step> reached;
  for (const Body* body : bodies) addCalls(body->statements, reached);
  return withTheirCallees(std::move(reached), providers);
}

std::vector<const Step*> stepsReached(const Script& script, const Test& test) {
  return stepsReached(script, {&test, 1});
}

std::vector<std::string> secretsReached(const Script& script, const Test& test) {
  std::set<std::string> names;
  addSecrets(test.body.statements, names);
  for (const Body* body : hooksOf(script)) addSecrets(body->statements, names);
  for (const Whenever& whenever : script.whenevers) addSecrets(std::span(&whenever.condition, 1), names);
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
