#include "compiler/plan/digest.h"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace uit::plan {
namespace {

// The order of parameters follows the sentence, and so changes when that is reworded.
std::vector<std::size_t> parametersByName(const Step& step) {
  std::vector<std::size_t> order(step.parameters.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) -> const std::string& { return step.parameters[index].name; });
  return order;
}

class Digester {
 public:
  explicit Digester(const Step* step = nullptr) : step_(step) {}

  std::string digest() const { return (std::ostringstream() << std::hex << digest_).str(); }

  void addText(std::string_view text) {
    for (const unsigned char byte : std::to_string(text.size()) + ":" + std::string(text))
      digest_ = (digest_ ^ byte) * 0x100000001B3;  // FNV-1a
  }

  void addNumber(std::size_t number) { addText(std::to_string(number)); }

  void addExpr(const ExprPtr& expr) {
    if (!expr) return addText("none");
    addNumber(expr->kind);
    addText(operationName(expr->operation));
    addNumber(expr->operands.size());
    if (expr->kind == Expr::Constant) addText(uit::spell(expr->value));
    if (expr->kind == Expr::Variable) addSlot(expr->slot);
    for (const ExprPtr& operand : expr->operands) addExpr(operand);
  }

  void addStatements(const std::vector<Statement>& statements) {
    addNumber(statements.size());
    for (const Statement& statement : statements) {
      addNumber(statement.kind);
      addNumber(statement.negated);
      if (statement.kind == Statement::Let || statement.kind == Statement::Assign || statement.kind == Statement::For)
        addSlot(statement.slot);
      addCall(statement.call);
      addExpr(statement.value);
      addStatements(statement.body);
    }
  }

 private:
  void addSlot(int slot) {
    const bool isParameter = step_ && slot >= 0 && slot < std::ssize(step_->parameters);
    addText(isParameter ? step_->parameters[slot].name : std::to_string(slot));
  }

  void addCall(const Call& call) {
    if (!call.step) return addText("none");
    addText(call.step->fullName());
    addNumber(call.directly);
    for (const std::size_t index : parametersByName(*call.step)) {
      addText(call.step->parameters[index].name);
      addExpr(call.arguments[index]);
    }
    addExpr(call.within);
    addExpr(call.throughout);
  }

  const Step* step_;
  std::uint64_t digest_ = 0xCBF29CE484222325;
};

}  // namespace

std::string digestOf(const Step& step) {
  Digester digester(&step);
  digester.addNumber(step.kind);
  digester.addNumber(step.isCode);
  if (step.kind == Step::Read) digester.addText(spell(step.result));
  for (const std::size_t index : parametersByName(step)) {
    const Parameter& parameter = step.parameters[index];
    digester.addText(parameter.name);
    digester.addText(spell(parameter.type));
    // A plugin takes the arguments of a `code` step by position.
    if (step.isCode) digester.addNumber(index);
    digester.addExpr(parameter.fallback);
  }
  digester.addStatements(step.body.statements);
  return digester.digest();
}

std::string digestsOfConstants(const Vocabulary& vocabulary) {
  std::string digests;
  for (const Vocabulary* reached : vocabulariesReached(vocabulary)) {
    for (const Constant& constant : reached->constants) {
      Digester digester;
      digester.addText(reached->name + ":" + constant.name);
      digester.addExpr(constant.value);
      digests += (digests.empty() ? "" : " ") + digester.digest();
    }
  }
  return digests;
}

}  // namespace uit::plan
