#include "compiler/check/expressions.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/SaveAndRestore.h>

#include "compiler/check/conversions.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

using plan::Operation;

ExprPtr checkNumber(Context& context, Range range) {
  const std::string digits = normaliseWord(context.text(range));
  const bool isInt = digits.find('.') == std::string::npos;
  return context.apply(range, isInt ? Operation::toInt : Operation::toNumber, {isInt ? Type::Int : Type::Number},
                       {plan::constant(digits, {Type::Text})});
}

ExprPtr checkName(Context& context, Range range) {
  if (context.find(context.nameAt(range))) return context.valueOf(range);
  const std::string word = normaliseWord(context.text(range));
  if (word == "true" || word == "false") return plan::constant(word == "true", {Type::Bool});
  if (word == "scratch") return context.build(range, {.kind = Expr::Scratch, .type = {Type::Text}});
  if (word == "home") return context.build(range, {.kind = Expr::Home, .type = {Type::Text}});
  if (word != "here") return context.valueOf(range);
  const std::string folder = folderOf(context.file.path());
  return context.build(range, {.kind = Expr::Here, .type = {Type::Text}, .value = folder});
}

std::optional<Type> arithmeticType(Operation operation, const Type& left, const Type& right) {
  const bool scales = operation == Operation::multiply || operation == Operation::divide;
  const bool sums = operation == Operation::add || operation == Operation::subtract;
  if (left.isNumeric() && right.isNumeric()) return commonType(left, right);
  if (left.is(Type::Duration) && ((scales && right.isNumeric()) || (sums && right.is(Type::Duration)))) return left;
  if (operation == Operation::multiply && left.isNumeric() && right.is(Type::Duration)) return right;
  const bool joins = (left.isText() && right.isText()) || (left.isList() && right.isList());
  return operation == Operation::add && joins ? commonType(left, right) : std::nullopt;
}

bool areComparable(Operation operation, const Type& left, const Type& right) {
  const std::optional<Type> common = commonType(left, right);
  if (!common || (common->kind == Type::Path && left.kind != right.kind)) return false;
  return operation == Operation::equal || operation == Operation::unequal || common->isText() || common->isNumeric() ||
         common->is(Type::Duration);
}

ExprPtr checkBinary(Context& context, ExprPtr left, const Node& sign, ExprPtr right, Range range) {
  if (isMistake(left) || isMistake(right)) return mistake();
  const Operation operation = llvm::StringSwitch<Operation>(normaliseWord(context.text(sign.range)))
                                  .Case("+", Operation::add)
                                  .Case("-", Operation::subtract)
                                  .Case("*", Operation::multiply)
                                  .Case("/", Operation::divide)
                                  .Case("%", Operation::remainder)
                                  .Case("==", Operation::equal)
                                  .Case("!=", Operation::unequal)
                                  .Case("<", Operation::less)
                                  .Case("<=", Operation::lessOrEqual)
                                  .Case(">", Operation::greater)
                                  .Default(Operation::greaterOrEqual);
  if (plan::isComparison(operation)) {
    if (areComparable(operation, left->type, right->type))
      return context.apply(range, operation, {Type::Bool}, {left, right});
  } else if (const std::optional<Type> type = arithmeticType(operation, left->type, right->type)) {
    if (type->isList()) {
      left = convert(context, left, range, {"the list", *type});
      right = convert(context, right, range, {"the list", *type});
    }
    return context.apply(range, operation, *type, {left, right});
  }
  Diagnostic& error = context.diagnostics.report(Code::WrongType, range, "{} does not work on {} and {}",
                                                 context.text(sign.range), describe(left->type), describe(right->type));
  if (left->type.isText() != right->type.isText()) error.note("int(), number() and text() convert");
  return mistake();
}

ExprPtr checkBool(Context& context, const ExprPtr& value, Range range, const Node& sign) {
  const std::string place = fmt::format("an operand of `{}`", context.text(sign.range));
  return convert(context, value, range, {place, {Type::Bool}});
}

ExprPtr checkChain(Context& context, Atoms chain) {
  ExprPtr left = checkExpression(context, chain[0]);
  for (std::size_t next = 2; next < chain.size(); next += 2) {
    const Node& sign = chain[next - 1];
    const Range range = chain[0].range.to(chain[next].range);
    const bool isOr = syntax::spells(context.file, sign, "or");
    if (!isOr && !syntax::spells(context.file, sign, "and")) {
      left = checkBinary(context, left, sign, checkExpression(context, chain[next]), range);
      continue;
    }
    left = checkBool(context, left, chain[0].range, sign);
    const bool decided = plan::isConstant(left) && left->value.get<bool>() == isOr;
    const llvm::SaveAndRestore unreachable(context.unreachable, context.unreachable || decided);
    const ExprPtr right = checkBool(context, checkExpression(context, chain[next]), chain[next].range, sign);
    left = context.build(range, {.kind = isOr ? Expr::Or : Expr::And, .type = {Type::Bool}, .operands = {left, right}});
  }
  return left;
}

ExprPtr checkPrefixed(Context& context, const Node& node) {
  const Atoms parts = node.children();
  // A minus and its number are one literal, so that the smallest int can be written.
  if (parts.size() == 2 && parts[1].kind == Node::Number && parts[0].range.end == parts[1].range.begin)
    return checkNumber(context, node.range);
  ExprPtr value = checkExpression(context, parts.back());
  for (const Node& sign : parts.drop_back()) {
    if (syntax::spells(context.file, sign, "not")) {
      value = context.apply(node.range, Operation::invert, {Type::Bool},
                            {checkBool(context, value, parts.back().range, sign)});
    } else if (value->type.isNumeric() || value->type.is(Type::Duration)) {
      value = context.apply(node.range, Operation::negate, value->type, {value});
    } else {
      return convert(context, value, parts.back().range, {"what `-` negates", {Type::Number}});
    }
  }
  return value;
}

bool expectNoSecret(Context& context, const ExprPtr& value, Range range) {
  if (!value->type.is(Type::Secret)) return true;
  context.diagnostics.report(Code::SecretShown, range,
                             "nothing can be worked out from a secret: the result would be shown");
  return false;
}

ExprPtr checkIndexed(Context& context, const Node& node) {
  const Atoms parts = node.children();
  ExprPtr value = checkExpression(context, parts[0]);
  for (const Node& part : parts.drop_front()) {
    const ExprPtr index = convert(context, checkExpression(context, part), part.range, {"an index", {Type::Int}});
    const Type& type = value->type;
    if (!expectNoSecret(context, value, node.range)) return mistake();
    if (!type.isList() && !type.isText() && !type.is(Type::Path) && !type.isError()) {
      context.diagnostics.report(Code::WrongType, node.range,
                                 "only a list, a path or text has an index, and this is {}", describe(type));
      return mistake();
    }
    value =
        context.apply(node.range, Operation::index, type.isList() ? type.element() : Type{Type::Text}, {value, index});
  }
  return value;
}

ExprPtr checkCall(Context& context, const Node& call) {
  static const std::vector<std::string> functions{"length", "int", "number", "text", "env", "secret"};
  const Range nameRange = call.children()[0].range;
  const std::string name = normaliseWord(context.text(nameRange));
  const Atoms arguments = call.children()[1].children();
  if (!llvm::is_contained(functions, name)) {
    context.diagnostics.report(Code::UnknownName, nameRange, "no function is named {}", excerpt(name))
        .note("the functions are " + listOf(functions, "and"));
    return mistake();
  }
  if (arguments.size() != 1) {
    context.diagnostics.report(Code::Syntax, call.range, "{} takes one value", name);
    return mistake();
  }
  const ExprPtr value = checkExpression(context, arguments[0]);
  const Type& type = value->type;
  if (name == "env" || name == "secret") {
    const ExprPtr variable = convertToShownText(context, value, arguments[0].range, "a variable's name");
    return context.build(call.range, {.kind = name == "env" ? Expr::Env : Expr::Secret,
                                      .type = {name == "env" ? Type::Text : Type::Secret},
                                      .operands = {variable}});
  }
  if (name == "text") {
    return context.apply(call.range, Operation::toText, {type.kind == Type::Secret ? Type::Secret : Type::Text},
                         {value});
  }
  if (isMistake(value) || !expectNoSecret(context, value, call.range)) return mistake();
  const bool isLength = name == "length";
  if (!type.isText() && !type.is(Type::Any) && !(isLength ? type.isList() || type.is(Type::Path) : type.isNumeric())) {
    context.diagnostics.report(Code::WrongType, arguments[0].range, "{} is {}, but {} takes text or {}",
                               context.quote(arguments[0].range), describe(type), name,
                               isLength ? "a list" : "a number");
    return mistake();
  }
  if (name == "number") return context.apply(call.range, Operation::toNumber, {Type::Number}, {value});
  return context.apply(call.range, isLength ? Operation::length : Operation::toInt, {Type::Int}, {value});
}

}  // namespace

ExprPtr checkDuration(Context& context, const ExprPtr& count, Range unit, Range whole) {
  using namespace std::chrono_literals;
  const Duration length = llvm::StringSwitch<Duration>(normaliseWord(context.text(unit)))
                              .Case("ms", 1ms)
                              .Case("s", 1s)
                              .Case("min", 1min)
                              .Default({});
  if (length == Duration()) {
    context.diagnostics.report(Code::BadValue, unit, "{} is not a unit: a duration is in ms, s or min",
                               context.quote(unit));
    return mistake();
  }
  if (plan::isConstant(count) && count->value.as<double>() < 0) {
    context.diagnostics.report(Code::BadValue, whole, "a duration cannot be negative");
    return mistake();
  }
  return context.apply(whole, Operation::multiply, {Type::Duration}, {plan::constant(length, {Type::Duration}), count});
}

ExprPtr checkList(Context& context, Range range, std::vector<ExprPtr> elements) {
  Type type = elements.empty() ? Type{Type::Nothing} : elements[0]->type;
  for (const ExprPtr& element : elements) {
    const std::optional<Type> common = commonType(type, element->type);
    if (!common && !(fits(type, {Type::Any}) && fits(element->type, {Type::Any}))) {
      context.diagnostics.report(Code::WrongType, range, "one list cannot hold both {} and {}", describe(type),
                                 describe(element->type));
      return mistake();
    }
    type = common.value_or(Type{Type::Any});
  }
  if (type.listDepth >= syntax::nestingLimit) {
    context.diagnostics.report(Code::Limit, range, "lists nest past the limit of {} deep", syntax::nestingLimit);
    return mistake();
  }
  for (ExprPtr& element : elements) element = convert(context, element, range, {"an element", type});
  return context.build(range, {.kind = Expr::List, .type = type.list(), .operands = std::move(elements)});
}

ExprPtr checkExpression(Context& context, const Node& node) {
  const Atoms parts = node.children();
  switch (node.kind) {
    case Node::Word: return checkName(context, node.range);
    case Node::Number: return checkNumber(context, node.range);
    case Node::Chain: return checkChain(context, parts);
    case Node::Prefixed: return checkPrefixed(context, node);
    case Node::Indexed: return checkIndexed(context, node);
    case Node::Quantity:
      return checkDuration(context, checkNumber(context, parts[0].range), parts[1].range, node.range);
    case Node::Call: return checkCall(context, node);
    case Node::List: {
      std::vector<ExprPtr> elements;
      for (const Node& part : parts) elements.push_back(checkExpression(context, part));
      return checkList(context, node.range, std::move(elements));
    }
    case Node::Braces:
    case Node::Parentheses:
      if (parts.size() == 1) return checkExpression(context, parts[0]);
      context.diagnostics.report(Code::Syntax, node.range, "parentheses hold one value; a list is in [ ]");
      return mistake();
    case Node::Parameter:
      context.diagnostics.report(Code::Syntax, node.range, "a name has a type only where a sentence declares it")
          .note("write {" + context.quote(parts[0].range) + "} for its value; in quotes, \\{ is a plain brace");
      return mistake();
    default: return checkText(context, node);
  }
}

}  // namespace uit::check
