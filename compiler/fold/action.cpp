#include "compiler/fold/action.h"

#include <llvm/ADT/STLExtras.h>
#include <uit/failure.h>

#include <charconv>

#include "common/model/limits.h"

namespace uit::fold {
namespace {

using plan::Expr;
using plan::Operation;
using plan::Type;

Term deferredTerm(Expr::Kind kind, const Text& name) { return TextTerm(Piece(Deferred{kind, name})); }

plan::ExprPtr deferredExpression(const Deferred& deferred) {
  Expr expr{.kind = deferred.kind, .type = {deferred.kind == Expr::Secret ? Type::Secret : Type::Text}};
  if (expr.kind == Expr::Here) expr.value = deferred.name;
  if (expr.kind == Expr::Env || expr.kind == Expr::Secret)
    expr.operands = {plan::constant(deferred.name, {Type::Text})};
  return std::make_shared<const Expr>(std::move(expr));
}

plan::ExprPtr joinedExpression(const TextTerm& text, const Type& type) {
  Expr joined{.kind = Expr::Join, .type = {Type::Text}};
  for (const Piece& piece : text.pieces()) {
    if (const Text* plain = std::get_if<Text>(&piece)) {
      joined.operands.push_back(plan::constant(*plain, {Type::Text}));
    } else if (const Deferred* deferred = std::get_if<Deferred>(&piece)) {
      joined.operands.push_back(deferredExpression(*deferred));
      if (deferred->kind == Expr::Secret) joined.type.kind = Type::Secret;
    } else {
      return nullptr;
    }
  }
  const bool takesSecret = type.is(Type::Text) || type.is(Type::Secret) || type.is(Type::Any);
  if (!takesSecret && (joined.type.is(Type::Secret) || !type.is(Type::File))) return nullptr;
  return joined.operands.size() == 1 ? joined.operands[0] : plan::simplify(std::move(joined));
}

// Null unless the number is spelt just so again: "007" is not what 7 would type.
template <class Number>
plan::ExprPtr numberIn(const Text& text, const Type& type) {
  Number number{};
  std::from_chars(text.data(), text.data() + text.size(), number);
  return toText(number) == text ? plan::constant(number, type) : nullptr;
}

plan::ExprPtr constantOf(const Value& value, const Type& type) {
  if (value.is<Target>()) {
    const bool suits = type.is(Type::Target) && (type.roles & plan::only(value.get<Target>().parts[0].role)) != 0;
    return suits ? plan::constant(value, type) : nullptr;
  }
  if (value.is<List>()) return type.isList() || type.is(Type::Path) ? plan::constant(value, type) : nullptr;
  if (type.is(Type::Int)) return numberIn<Int>(toText(value), type);
  if (type.is(Type::Number)) return numberIn<double>(toText(value), type);
  if (!value.is<Text>()) return plan::constant(value, type);
  if (type.is(Type::Bool) && (value == Value("true") || value == Value("false")))
    return plan::constant(value == Value("true"), type);
  if (type.choices && !llvm::is_contained(*type.choices, value.get<Text>())) return nullptr;
  // Text that stands in the open is no secret.
  if (type.is(Type::Secret) || (!type.isText() && !type.is(Type::Any))) return nullptr;
  return plan::constant(value, type.is(Type::Any) ? Type{Type::Text} : type);
}

std::optional<Term> joinedTerm(const Terms& operands) {
  TextTerm joined;
  std::size_t size = 0;
  for (const Term& operand : operands) {
    const std::optional<TextTerm> text = operand.asText();
    if (!text) return std::nullopt;
    expectWithinLimit(size += text->weight());
    joined.append(text->pieces());
  }
  return Term(std::move(joined));
}

// A text becomes a path of one item, and a list of texts a list of such paths.
Term pathTerm(const Term& term) {
  if (!term.list()) return Terms(1, term);
  Terms paths;
  for (const Term& element : *term.list()) paths.push_back(pathTerm(element));
  return paths;
}

std::optional<Term> itemTerm(const Term& path) {
  const std::optional<PartTerm> item = path.list() ? itemPartOf(*path.list()) : std::nullopt;
  if (!item) return std::nullopt;
  return Term(TargetTerm{{*item}});
}

// Refines the outermost part, as Target's methods do. Nothing if a hole stands for a whole target or for a number.
std::optional<Term> refinedTerm(Operation operation, const Terms& operands) {
  if (!operands[0].target()) return std::nullopt;
  TargetTerm target = *operands[0].target();
  PartTerm& outermost = target.parts.back();
  const Term& detail = operands.at(operation == Operation::focused ? 0 : 1);
  if (operation == Operation::focused) {
    outermost.outline.focused = true;
  } else if (const std::optional<NameMatch> match = plan::nameMatchOf(operation); match && detail.text()) {
    outermost.outline.match = *match;
    outermost.name = *detail.text();
  } else if (operation == Operation::where && detail.text() && operands[2].text()) {
    outermost.where.emplace_back(*detail.text(), *operands[2].text());
  } else if (operation == Operation::id && detail.text()) {
    outermost.id = *detail.text();
  } else if (operation == Operation::ofClass && detail.text()) {
    outermost.className = *detail.text();
  } else if (operation == Operation::icon && detail.text()) {
    outermost.icon = *detail.text();
  } else if (const std::optional<Value> number = detail.value(); operation == Operation::number && number) {
    outermost.outline = Target{{outermost.outline}}.number(number->get<Int>()).parts.front();
  } else if (plan::joinsTargets(operation) && detail.target()) {
    const std::size_t joint = target.parts.size();
    llvm::append_range(target.parts, detail.target()->parts);
    target.parts[joint].outline.beside = operation == Operation::beside;
    target.parts[joint].outline.having = operation == Operation::having;
  } else {
    return std::nullopt;
  }
  return Term(std::move(target));
}

// Only the operations that put values together, and never look into them, can work on marks.
std::optional<Term> appliedToMarks(const Expr& expr, const Terms& operands) {
  if (expr.operation == Operation::add && expr.type.is(Type::Path) && operands[0].list() && operands[1].list()) {
    Terms path = *operands[0].list();
    llvm::append_range(path, *operands[1].list());
    return Term(std::move(path));
  }
  if (expr.operation == Operation::toText) return joinedTerm(operands);
  if (expr.operation == Operation::pathOf) return pathTerm(operands[0]);
  if (plan::isImplicitConversion(expr.operation)) return operands[0];
  if (expr.operation == Operation::item) return itemTerm(operands[0]);
  return plan::givesTarget(expr.operation) ? refinedTerm(expr.operation, operands) : std::nullopt;
}

std::optional<Term> applied(const Expr& expr, const Terms& operands) {
  const std::optional<List> values = valuesOf(operands);
  if (!values) return appliedToMarks(expr, operands);
  Expr known = expr;
  for (std::size_t index = 0; index < values->size(); ++index)
    known.operands[index] = plan::constant((*values)[index], {Type::Any});
  return Term(plan::simplify(std::move(known))->value);
}

std::optional<Terms> termsOf(const std::vector<plan::ExprPtr>& expressions, const Bindings& slots) {
  Terms terms;
  for (const plan::ExprPtr& expr : expressions) {
    std::optional<Term> term = termOf(*expr, slots);
    if (!term) return std::nullopt;
    terms.push_back(std::move(*term));
  }
  return terms;
}

}  // namespace

Term secretTerm(const Text& variable) { return deferredTerm(Expr::Secret, variable); }

std::optional<Term> termOf(const Expr& expr, const Bindings& slots) {
  const std::optional<Terms> operands = termsOf(expr.operands, slots);
  if (!operands) return std::nullopt;
  try {
    switch (expr.kind) {
      case Expr::Constant: return Term(expr.value);
      case Expr::Variable:
        if (expr.slot == DeclaredStep::Pattern::wildcardSlot) return Term(TextTerm(Piece(Wildcard())));
        if (std::cmp_greater_equal(expr.slot, slots.size()) || slots[expr.slot].isNothing()) return std::nullopt;
        return slots[expr.slot];
      case Expr::Apply: return applied(expr, *operands);
      case Expr::List: return Term(*operands);
      case Expr::Join: return joinedTerm(*operands);
      case Expr::Here: return deferredTerm(expr.kind, expr.value.get<Text>());
      case Expr::Scratch:
      case Expr::Home: return deferredTerm(expr.kind, "");
      case Expr::Env:
      case Expr::Secret: {
        const std::optional<Value> variable = operands->front().value();
        return variable ? std::optional(deferredTerm(expr.kind, variable->get<Text>())) : std::nullopt;
      }
      default: return std::nullopt;
    }
  } catch (const Failure&) {
    // The operation has no answer for these values, as for a division by zero.
    return std::nullopt;
  }
}

std::optional<Action> actionOf(const plan::Call& call, const Bindings& slots) {
  std::optional<Terms> arguments = call.step ? termsOf(call.arguments, slots) : std::nullopt;
  return arguments ? std::optional(Action{call.step, std::move(*arguments)}) : std::nullopt;
}

std::optional<List> knownArgumentsOf(const plan::Call& call) {
  const std::optional<Action> action = actionOf(call);
  return action ? valuesOf(action->arguments) : std::nullopt;
}

plan::ExprPtr expressionOf(const Term& term, const Type& type) {
  if (const std::optional<Value> value = term.value()) return constantOf(*value, type);
  return term.text() ? joinedExpression(*term.text(), type) : nullptr;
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
