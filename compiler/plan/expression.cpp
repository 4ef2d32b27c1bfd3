#include "compiler/plan/expression.h"

#include <uit/failure.h>

#include <algorithm>
#include <array>

namespace uit::plan {
namespace {

constexpr int expressionDepthLimit = 256;

struct NoSurroundings : Surroundings {
  Value lookUp(const Expr& /*expr*/, const Value& /*name*/) override {
    throw Failure(Reason::BadInput, "this value is not a constant");
  }
};

template <class Enum>
bool isOneOf(Enum value, std::initializer_list<Enum> choices) {
  return std::ranges::find(choices, value) != choices.end();
}

bool canBeWorkedOut(const Expr& expr) {
  const bool decidedByFirst = (expr.kind == Expr::And || expr.kind == Expr::Or) && isConstant(expr.operands[0]) &&
                              expr.operands[0]->value.get<bool>() == (expr.kind == Expr::Or);
  const bool needsOnlyOperands = isOneOf(expr.kind, {Expr::Apply, Expr::List, Expr::Join, Expr::And, Expr::Or});
  return decidedByFirst || (needsOnlyOperands && std::ranges::all_of(expr.operands, isConstant));
}

}  // namespace

std::string_view operationName(Operation operation) {
#define UIT_OPERATION(name) #name,
  static constexpr std::array names{UIT_OPERATIONS(UIT_OPERATION)};
#undef UIT_OPERATION
  return names.at(static_cast<std::size_t>(operation));
}

bool isComparison(Operation operation) {
  return isOneOf(operation, {Operation::equal, Operation::unequal, Operation::less, Operation::lessOrEqual,
                             Operation::greater, Operation::greaterOrEqual});
}

bool isImplicitConversion(Operation operation) {
  return isOneOf(operation, {Operation::same, Operation::widen, Operation::pathOf});
}

bool givesTarget(Operation operation) {
  return nameMatchOf(operation) ||
         isOneOf(operation,
                 {Operation::where, Operation::id, Operation::number, Operation::in, Operation::beside, Operation::item,
                  Operation::point, Operation::ofClass, Operation::icon, Operation::focused, Operation::having});
}

bool joinsTargets(Operation operation) {
  return isOneOf(operation, {Operation::in, Operation::beside, Operation::having});
}

std::optional<NameMatch> nameMatchOf(Operation operation) {
  switch (operation) {
    case Operation::named: return NameMatch::Whole;
    case Operation::starting: return NameMatch::Starting;
    case Operation::containing: return NameMatch::Containing;
    default: return std::nullopt;
  }
}

ExprPtr constant(Value value, Type type) {
  const std::size_t weight = op::weightOf(value);
  expectWithinLimit(weight);
  return std::make_shared<const Expr>(Expr{.type = std::move(type), .value = std::move(value), .weight = weight});
}

ExprPtr simplify(Expr expr) {
  const bool isKnown = canBeWorkedOut(expr);
  expr.weight = 0;
  expr.depth = 1;
  for (const ExprPtr& operand : expr.operands) {
    expr.weight += operand->weight + (isKnown ? 0 : sizeof(Expr));
    expr.depth = std::max(expr.depth, operand->depth + 1);
  }
  const bool grows = expr.kind == Expr::Join || expr.kind == Expr::List || !isKnown;
  if (grows) expectWithinLimit(expr.weight);
  if (isKnown) {
    NoSurroundings none;
    return constant(evaluate(expr, none), expr.type);
  }
  if (expr.depth > expressionDepthLimit) {
    throw PastLimit("this expression is over the limit of 256 operations, one on top of another");
  }
  return std::make_shared<const Expr>(std::move(expr));
}

bool mentions(const Expr& expr, Expr::Kind kind) {
  return expr.kind == kind ||
         std::ranges::any_of(expr.operands, [&](const ExprPtr& operand) { return mentions(*operand, kind); });
}

std::set<int> variablesIn(const Expr& expr) {
  if (expr.kind == Expr::Variable) return {expr.slot};
  std::set<int> slots;
  for (const ExprPtr& operand : expr.operands) slots.merge(variablesIn(*operand));
  return slots;
}

Value evaluate(const Expr& expr, Surroundings& surroundings) {
  const auto operand = [&](std::size_t index) {
    return index < expr.operands.size() ? evaluate(*expr.operands[index], surroundings) : Value();
  };
  switch (expr.kind) {
    case Expr::Constant:
    case Expr::Here: return expr.value;
    case Expr::And: return operand(0).get<bool>() && operand(1).get<bool>();
    case Expr::Or: return operand(0).get<bool>() || operand(1).get<bool>();
    case Expr::Apply: {
#define UIT_OPERATION(name) &op::name,
      static constexpr std::array functions{UIT_OPERATIONS(UIT_OPERATION)};
#undef UIT_OPERATION
      return functions.at(static_cast<std::size_t>(expr.operation))({operand(0), operand(1), operand(2)});
    }
    case Expr::List:
    case Expr::Join: {
      List values;
      for (std::size_t index = 0; index < expr.operands.size(); ++index) values.push_back(operand(index));
      return expr.kind == Expr::List ? op::list(std::move(values)) : op::join(values);
    }
    default: return surroundings.lookUp(expr, operand(0));
  }
}

}  // namespace uit::plan
