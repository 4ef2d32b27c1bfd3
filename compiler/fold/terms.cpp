#include "compiler/fold/terms.h"

#include <llvm/ADT/STLExtras.h>
#include <uit/failure.h>

#include <charconv>

namespace uit::fold {
namespace {

using plan::Expr;
using plan::Operation;
using plan::Type;

// Between these stand a letter for the expression's kind, and its name or recogniser.
constexpr char lateStart = '\xFD';
constexpr char lateEnd = '\xFC';

Text lateTerm(Expr::Kind kind, const Text& name) {
  return Text{lateStart, static_cast<char>('A' + kind)} + name + lateEnd;
}

plan::ExprPtr lateExpression(std::string_view inside) {
  Expr expr{.kind = static_cast<Expr::Kind>(inside[0] - 'A'), .type = {Type::Text}};
  const Text name(inside.substr(1));
  if (expr.kind == Expr::Here) expr.value = name;
  if (expr.kind == Expr::Env || expr.kind == Expr::Secret) expr.operands = {plan::constant(name, {Type::Text})};
  if (expr.kind == Expr::Secret) expr.type.kind = Type::Secret;
  return std::make_shared<const Expr>(std::move(expr));
}

plan::ExprPtr joinedExpression(std::string_view text, const Type& type) {
  Expr joined{.kind = Expr::Join, .type = {Type::Text}};
  while (!text.empty()) {
    const std::size_t start = text.find(lateStart);
    const std::size_t end = text.find(lateEnd);
    // A capture has cut one in two.
    if (end < start || (start != end && end == Text::npos)) return nullptr;
    if (start > 0) joined.operands.push_back(plan::constant(Text(text.substr(0, start)), {Type::Text}));
    if (start == Text::npos) break;
    joined.operands.push_back(lateExpression(text.substr(start + 1, end - start - 1)));
    if (joined.operands.back()->kind == Expr::Secret) joined.type.kind = Type::Secret;
    text.remove_prefix(end + 1);
  }
  const bool takesSecret = type.is(Type::Text) || type.is(Type::Secret) || type.is(Type::Any);
  if (!takesSecret && (joined.type.is(Type::Secret) || !type.is(Type::File))) return nullptr;
  return joined.operands.size() == 1 ? joined.operands[0] : plan::simplify(std::move(joined));
}

// Only if the number is spelt just so again: "007" is not what 7 would type.
template <class Number>
plan::ExprPtr numberIn(const Text& text, const Type& type) {
  Number number{};
  std::from_chars(text.data(), text.data() + text.size(), number);
  return toText(number) == text ? plan::constant(number, type) : nullptr;
}

std::optional<Value> applied(const Expr& expr, const List& operands) {
  const bool marked = llvm::any_of(operands, hasMarks);
  const bool joinsPath =
      expr.operation == Operation::add && expr.type.is(Type::Path) && operands[0].is<List>() && operands[1].is<List>();
  if (marked && !joinsPath && expr.operation < Operation::toText) return std::nullopt;
  if (marked && expr.operation == Operation::widen) return operands[0];
  Expr known = expr;
  for (std::size_t index = 0; index < operands.size(); ++index)
    known.operands[index] = plan::constant(operands[index], {Type::Any});
  return plan::simplify(std::move(known))->value;
}

}  // namespace

Text holeFor(std::size_t parameter) { return {holeMark, static_cast<char>(0x80 + parameter)}; }

std::optional<std::size_t> wholeHole(const Value& term) {
  if (!term.is<Text>() || term.get<Text>().size() != 2 || term.get<Text>()[0] != holeMark) return std::nullopt;
  return parameterOfHole(term.get<Text>());
}

Text secretTerm(const Text& variable) { return lateTerm(Expr::Secret, variable); }

Value withTexts(const Value& term, const std::function<Text(const Text&)>& change) {
  if (term.is<Text>()) return change(term.get<Text>());
  if (term.is<List>()) {
    List list = term.get<List>();
    for (Value& element : list) element = withTexts(element, change);
    return list;
  }
  if (!term.is<Target>()) return term;
  Target target = term.get<Target>();
  for (TargetPart& part : target.parts) {
    part.name = change(part.name);
    for (Text& item : part.path) item = change(item);
    for (auto& cell : part.where) cell = {change(cell.first), change(cell.second)};
    if (part.id) part.id = change(*part.id);
  }
  return target;
}

bool hasMarks(const Value& term) {
  bool found = false;
  withTexts(term, [&](const Text& text) {
    found = found || text.find_first_of("\xFC\xFD\xFE\xFF") != Text::npos;
    return Text();
  });
  return found;
}

Value substitute(const Value& term, const Bindings& values) {
  if (const auto parameter = wholeHole(term)) return values[*parameter];
  if (term.is<List>()) {
    List list = term.get<List>();
    for (Value& element : list) element = substitute(element, values);
    return list;
  }
  return withTexts(term, [&](const Text& text) {
    Text filled;
    for (std::size_t at = 0; at < text.size(); ++at)
      filled += text[at] == holeMark ? toText(values[parameterOfHole(text.substr(at++, 2))]) : Text{text[at]};
    return filled;
  });
}

std::optional<Value> termOf(const Expr& expr, const Bindings& slots) {
  List operands;
  for (const plan::ExprPtr& operand : expr.operands) {
    std::optional<Value> term = termOf(*operand, slots);
    if (!term) return std::nullopt;
    operands.push_back(std::move(*term));
  }
  try {
    switch (expr.kind) {
      case Expr::Constant: return expr.value;
      case Expr::Variable:
        if (expr.slot == DeclaredStep::Pattern::wildcardSlot) return Text{wildcardMark};
        if (std::cmp_greater_equal(expr.slot, slots.size()) || slots[expr.slot].isNothing()) return std::nullopt;
        return slots[expr.slot];
      case Expr::Apply: return applied(expr, operands);
      case Expr::List: return operands;
      case Expr::Join: return op::join(operands);
      case Expr::Here: return lateTerm(expr.kind, expr.value.get<Text>());
      case Expr::Scratch:
      case Expr::Home: return lateTerm(expr.kind, "");
      case Expr::Env:
      case Expr::Secret:
        if (hasMarks(operands[0])) return std::nullopt;
        return lateTerm(expr.kind, operands[0].get<Text>());
      default: return std::nullopt;
    }
  } catch (const Failure&) {
    // A hole stands where the operation needs a number or a target.
    return std::nullopt;
  }
}

std::optional<Action> actionOf(const plan::Call& call, const Bindings& slots) {
  if (!call.step) return std::nullopt;
  Action action{call.step, {}};
  for (const plan::ExprPtr& argument : call.arguments) {
    std::optional<Value> term = termOf(*argument, slots);
    if (!term) return std::nullopt;
    action.arguments.push_back(std::move(*term));
  }
  return action;
}

plan::ExprPtr expressionOf(const Value& term, const Type& type) {
  if (hasMarks(term)) return term.is<Text>() ? joinedExpression(term.get<Text>(), type) : nullptr;
  if (term.is<Target>()) {
    const bool suits = type.is(Type::Target) && (type.roles & plan::only(term.get<Target>().parts[0].role)) != 0;
    return suits ? plan::constant(term, type) : nullptr;
  }
  if (term.is<List>()) return type.isList() || type.is(Type::Path) ? plan::constant(term, type) : nullptr;
  if (type.is(Type::Int)) return numberIn<Int>(toText(term), type);
  if (type.is(Type::Number)) return numberIn<double>(toText(term), type);
  if (!term.is<Text>()) return plan::constant(term, type);
  if (type.is(Type::Bool) && (term == Value("true") || term == Value("false")))
    return plan::constant(term == Value("true"), type);
  if (type.choices && !llvm::is_contained(*type.choices, term.get<Text>())) return nullptr;
  // What stands in the open is no secret.
  if (type.is(Type::Secret) || (!type.isText() && !type.is(Type::Any))) return nullptr;
  return plan::constant(term, type.is(Type::Any) ? Type{Type::Text} : type);
}

std::optional<plan::Call> callOf(const Action& action) {
  plan::Call call{.step = action.step};
  for (const auto& [parameter, term] : llvm::zip(action.step->parameters, action.arguments)) {
    call.arguments.push_back(term.isNothing() ? parameter.fallback : expressionOf(term, parameter.type));
    if (!call.arguments.back()) return std::nullopt;
  }
  return call;
}

}  // namespace uit::fold
