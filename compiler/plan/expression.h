#pragma once

#include <uit/operations.h>

#include <memory>
#include <set>
#include <vector>

#include "common/model/limits.h"
#include "compiler/plan/type.h"

namespace uit::plan {

enum class Operation : std::uint8_t {
#define UIT_OPERATION(name) name,
  UIT_OPERATIONS(UIT_OPERATION)
#undef UIT_OPERATION
};

std::string_view operationName(Operation operation);
bool isComparison(Operation operation);
// Whether the checker puts it around a value to make that fit its place.
bool isImplicitConversion(Operation operation);
// Whether it makes a target, or refines the one that is its first operand.
bool givesTarget(Operation operation);
// Whether it puts two targets together.
bool joinsTargets(Operation operation);
// How the name that it gives to a target is matched. Nothing if it gives no name.
std::optional<NameMatch> nameMatchOf(Operation operation);

struct Expr;
// Shared, since a constant's expression stands wherever its name did.
using ExprPtr = std::shared_ptr<const Expr>;

struct Expr {
  // Here has its folder in `value`; it is not simplified to a constant, so that a recording can name it from its own
  // place.
  enum Kind : std::uint8_t { Constant, Variable, Apply, List, Join, And, Or, Here, Scratch, Home, Env, Secret };

  Kind kind = Constant;
  Operation operation = Operation::same;
  int slot = 0;
  Type type;
  Value value;
  std::vector<ExprPtr> operands;
  // Of the whole tree, so that constants built from constants cannot grow it without bound.
  std::size_t weight = 1;
  int depth = 1;
};

ExprPtr constant(Value value, Type type);
// Works out what is constant. Throws a BAD_INPUT Failure for a sum that has no answer or a tree that is too large.
ExprPtr simplify(Expr expr);

inline bool isConstant(const ExprPtr& expr) { return expr->kind == Expr::Constant && !expr->type.isError(); }
// Whether a node of this kind is anywhere in the tree.
bool mentions(const Expr& expr, Expr::Kind kind);
// The slots of the variables in the tree.
std::set<int> variablesIn(const Expr& expr);

// Gives the values that are only known at run time: Variable, Scratch, Home, Env and Secret.
class Surroundings {
 public:
  virtual ~Surroundings() = default;
  virtual Value lookUp(const Expr& expr, const Value& name) = 0;
};

Value evaluate(const Expr& expr, Surroundings& surroundings);

}  // namespace uit::plan
