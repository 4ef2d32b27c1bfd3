#include "compiler/emit/cpp_expressions.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace uit::emit {
namespace {

using plan::Expr;
using plan::Operation;
using plan::Type;

const char* signOf(Operation comparison) {
  switch (comparison) {
    case Operation::equal: return " ==";
    case Operation::unequal: return " !=";
    case Operation::less: return " <";
    case Operation::lessOrEqual: return " <=";
    case Operation::greater: return " >";
    default: return " >=";
  }
}

bool isApplied(const Expr& expr, Operation operation) {
  return expr.kind == Expr::Apply && expr.operation == operation;
}
bool isLogic(const Expr& expr) { return expr.kind == Expr::And || expr.kind == Expr::Or; }
bool isInfix(const Expr& expr) {
  return isLogic(expr) || (expr.kind == Expr::Apply && plan::isComparison(expr.operation));
}
bool isLiteral(const Expr& expr) { return expr.kind == Expr::Constant || expr.kind == Expr::Here; }

// Both "{a}{b}" and `a + b` on text, whose operands are the pieces.
bool joinsText(const Expr& expr) {
  return expr.kind == Expr::Join || isApplied(expr, Operation::toText) ||
         (isApplied(expr, Operation::add) && expr.type.isText());
}

void addPieces(const std::vector<plan::ExprPtr>& operands, std::vector<const Expr*>& pieces) {
  for (const plan::ExprPtr& operand : operands) {
    if (joinsText(*operand)) {
      addPieces(operand->operands, pieces);
    } else {
      pieces.push_back(operand.get());
    }
  }
}

}  // namespace

NamedConstants::NamedConstants(const plan::Vocabulary& own) {
  std::vector<const plan::Vocabulary*> visible = own.uses;
  visible.push_back(&own);
  for (const plan::Vocabulary* vocabulary : visible) {
    for (const auto& [name, value] : cppConstants(*vocabulary)) {
      if (isLiteral(*value)) names_.emplace(value.get(), cppNamespace(*vocabulary) + "::" + name);
    }
  }
}

const std::string* NamedConstants::use(const Expr& value) {
  const auto found = names_.find(&value);
  if (found == names_.end()) return nullptr;
  used_.insert(found->second);
  return &found->second;
}

bool NamedConstants::wasUsed(const plan::Vocabulary& vocabulary, const plan::Constant& constant) const {
  return used_.contains(cppNamespace(vocabulary) + "::" + constant.name);
}

std::string ExpressionWriter::ui(std::string_view member) {
  usesUi_ = true;
  return member.empty() ? "ui" : fmt::format("ui.{}", member);
}

Cpp ExpressionWriter::operator()(const Expr& expr) {
  if (const std::string* name = constants_.use(expr)) return *name;
  if (joinsText(expr)) return joined(expr.operands);
  switch (expr.kind) {
    case Expr::Constant:
    case Expr::Here: return cppLiteral(expr.value, expr.type);
    case Expr::Variable: return variables_[expr.slot];
    case Expr::Scratch: return ui("scratch()");
    case Expr::Home: return ui("home()");
    case Expr::Env: return Cpp::call("uit::environmentVariable", all(expr.operands));
    case Expr::Secret: return Cpp::call(ui("secret"), all(expr.operands));
    case Expr::And:
    case Expr::Or: return logic(expr);
    case Expr::List: return Cpp::list("uit::listOf<" + cppType(expr.type.element()) + ">({", all(expr.operands), "})");
    default: return applied(expr);
  }
}

std::vector<Cpp> ExpressionWriter::all(const std::vector<plan::ExprPtr>& operands) {
  std::vector<Cpp> codes;
  codes.reserve(operands.size());
  for (const plan::ExprPtr& operand : operands) codes.push_back((*this)(*operand));
  return codes;
}

Cpp ExpressionWriter::bracketed(const Expr& operand) {
  return isInfix(operand) ? "(" + (*this)(operand) + ")" : (*this)(operand);
}

Cpp ExpressionWriter::logic(const Expr& expr) {
  const auto side = [&](const Expr& operand) {
    return isLogic(operand) && operand.kind != expr.kind ? bracketed(operand) : (*this)(operand);
  };
  return Cpp::spaced(side(*expr.operands[0]) + (expr.kind == Expr::And ? " &&" : " ||"), side(*expr.operands[1]));
}

Cpp ExpressionWriter::comparison(const Expr& expr) {
  const Expr& left = *expr.operands[0];
  const Expr& right = *expr.operands[1];
  const bool areAlike = cppType(left.type) == cppType(right.type) || (left.type.isNumeric() && right.type.isNumeric());
  const auto side = [&](const Expr& operand) {
    if (!areAlike && !operand.type.is(Type::Any)) return Cpp::call("uit::Value", {(*this)(operand)});
    // Two literals would be compared by their addresses.
    if (left.type.isText() && isLiteral(left) && isLiteral(right)) return Cpp::call("uit::Text", {(*this)(operand)});
    return isApplied(operand, Operation::invert) ? "(" + (*this)(operand) + ")" : bracketed(operand);
  };
  return Cpp::spaced(side(left) + signOf(expr.operation), side(right));
}

Cpp ExpressionWriter::conversion(const Expr& expr) {
  const std::string type = cppType(expr.type);
  const Type& from = expr.operands[0]->type;
  Cpp operand = (*this)(*expr.operands[0]);
  if (cppType(from) == type) return operand;
  if (expr.type.is(Type::Number)) return Cpp::call("static_cast<double>", {operand});
  if (expr.type.is(Type::Path)) return Cpp::list("uit::Path{", {operand}, "}");
  if (expr.operation == Operation::pathOf) return Cpp::call("uit::pathsOf<" + type + ">", {operand});
  const Cpp value = Cpp::call("uit::Value", {operand});
  return expr.type.is(Type::Any) ? value : Cpp::chain(value, ".as<" + type + ">()");
}

Cpp ExpressionWriter::joined(const std::vector<plan::ExprPtr>& operands) {
  std::vector<const Expr*> pieces;
  addPieces(operands, pieces);
  std::vector<Cpp> codes;
  // Of the unnamed literals since the last piece of another kind.
  std::optional<Text> literal;
  for (const Expr* piece : pieces) {
    if (isLiteral(*piece) && !constants_.use(*piece)) {
      if (literal) codes.pop_back();
      literal = literal.value_or("") + toText(piece->value);
      codes.push_back(Cpp::string(*literal));
    } else {
      literal.reset();
      codes.push_back((*this)(*piece));
    }
  }
  if (codes.size() == 1 && (literal || pieces[0]->type.isText())) return Cpp::call("uit::Text", std::move(codes));
  return Cpp::list("uit::join({", std::move(codes), "})");
}

Cpp ExpressionWriter::argument(const Expr& expr) {
  if (!expr.type.is(Type::Any)) return (*this)(expr);
  if (isApplied(expr, Operation::same)) return (*this)(*expr.operands[0]);
  return expr.kind == Expr::Constant && !expr.value.is<List>() ? cppLiteral(expr.value, {}) : (*this)(expr);
}

Cpp ExpressionWriter::target(const Expr& expr) {
  const std::string method(operationName(expr.operation));
  if (expr.operation == Operation::item || expr.operation == Operation::point)
    return Cpp::call("uit::" + method, all(expr.operands));
  const Expr& first = *expr.operands[0];
  std::vector<Cpp> rest = all({expr.operands.begin() + 1, expr.operands.end()});
  if (expr.operation == Operation::named && first.kind == Expr::Constant) {
    const Role role = first.value.get<Target>().parts[0].role;
    if (first.value == Value(targetOf(role))) return Cpp::call(cppFunctionOf(role), std::move(rest));
  }
  return Cpp::chain((*this)(first), Cpp::call("." + method, std::move(rest)));
}

Cpp ExpressionWriter::applied(const Expr& expr) {
  if (plan::givesTarget(expr.operation)) return target(expr);
  if (plan::isComparison(expr.operation)) return comparison(expr);
  if (plan::isImplicitConversion(expr.operation)) return conversion(expr);
  if (expr.operation == Operation::invert) return "!" + bracketed(*expr.operands[0]);
  if (expr.operation == Operation::index) return Cpp::call("uit::elementAt", all(expr.operands));
  if (expr.operation == Operation::add && !isScalar(expr.type))
    return Cpp::call("uit::concatenate", all(expr.operands));
  return Cpp::call(fmt::format("uit::{}", operationName(expr.operation)), all(expr.operands));
}

bool mayFail(const Expr& expr) {
  if (llvm::any_of(expr.operands, [](const plan::ExprPtr& operand) { return mayFail(*operand); })) return true;
  if (expr.kind != Expr::Apply) return expr.kind == Expr::Env || expr.kind == Expr::Secret;
  switch (expr.operation) {
    case Operation::add: return expr.type.isNumeric() || expr.type.is(Type::Duration);
    case Operation::length: return expr.operands[0]->type.is(Type::Any);
    case Operation::subtract:
    case Operation::multiply:
    case Operation::divide:
    case Operation::remainder:
    case Operation::negate:
    case Operation::index:
    case Operation::toInt:
    case Operation::toNumber:
    case Operation::number: return true;
    default: return false;
  }
}

Cpp cppExpression(const Expr& expr) {
  NamedConstants none;
  return ExpressionWriter(none)(expr);
}

}  // namespace uit::emit
