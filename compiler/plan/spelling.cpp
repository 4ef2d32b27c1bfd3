#include "compiler/plan/spelling.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "common/model/paths.h"

namespace uit::plan {
namespace {

std::string wayToHere(const Expr& here, const Spelling& how) {
  if (how.folder.empty()) return "";
  const std::string way = wayFrom(how.folder, here.value.get<Text>());
  return way == "." ? "" : "/" + way;
}

std::string joinedOperands(const Expr& expr, std::string_view separator, const auto& spellOne) {
  std::string spelt;
  for (const ExprPtr& operand : expr.operands)
    spelt += std::string(&operand == expr.operands.data() ? "" : separator) + spellOne(*operand);
  return spelt;
}

std::string spellInQuotes(const Expr& expr, const Spelling& how) {
  if (expr.kind == Expr::Constant) return how.plain ? toText(expr.value) : spellInsideQuotes(toText(expr.value));
  if (expr.kind != Expr::Join) return spellInsertion(expr, how);
  return joinedOperands(withShortestWays(expr, how), "", [&](const Expr& piece) { return spellInQuotes(piece, how); });
}

// As it stands inside braces.
std::string spellInBraces(const Expr& expr, const Spelling& how) {
  static const std::map<Operation, std::string> signs{
      {Operation::add, " + "},          {Operation::subtract, " - "},       {Operation::multiply, " * "},
      {Operation::divide, " / "},       {Operation::remainder, " % "},      {Operation::equal, " == "},
      {Operation::unequal, " != "},     {Operation::less, " < "},           {Operation::greater, " > "},
      {Operation::lessOrEqual, " <= "}, {Operation::greaterOrEqual, " >= "}};
  static const std::map<Operation, std::string> functions{{Operation::negate, "-"},        {Operation::invert, "not "},
                                                          {Operation::length, "length"},   {Operation::toInt, "int"},
                                                          {Operation::toNumber, "number"}, {Operation::toText, "text"}};
  const auto operands = [&](std::string_view separator) {
    return joinedOperands(expr, separator, [&](const Expr& operand) { return spellInBraces(operand, how); });
  };
  switch (expr.kind) {
    case Expr::Constant: return expr.value.is<bool>() ? toText(expr.value) : uit::spell(expr.value);
    case Expr::Scratch: return "scratch";
    case Expr::Home: return "home";
    case Expr::Env: return "env(" + operands("") + ")";
    case Expr::Secret: return "secret(" + operands("") + ")";
    case Expr::List: return "[" + operands(", ") + "]";
    case Expr::And: return "(" + operands(" and ") + ")";
    case Expr::Or: return "(" + operands(" or ") + ")";
    case Expr::Apply:
      if (expr.operation == Operation::index) return "(" + operands(")[") + "]";
      if (signs.contains(expr.operation)) return "(" + operands(signs.at(expr.operation)) + ")";
      return functions.contains(expr.operation) ? "(" + functions.at(expr.operation) + "(" + operands("") + "))"
                                                : operands("");
    default: return '"' + spellInQuotes(expr, {how.folder, false}) + '"';
  }
}

std::string spellTarget(const Expr& expr, const Spelling& how) {
  const auto operand = [&](std::size_t index) { return spell(*expr.operands[index], expr.operands[index]->type, how); };
  const auto refined = [&](const std::string& words) {
    const std::string part = operand(0);
    return part.substr(part.starts_with("the ") ? 4 : 0) + words + operand(1);
  };
  switch (expr.operation) {
    case Operation::named: return refined(" ");
    case Operation::where: return refined(operand(0).starts_with("the ") ? " where " : " and ") + " is " + operand(2);
    case Operation::item: return "item " + operand(0);
    case Operation::point: return "point " + operand(0) + ", " + operand(1);
    case Operation::focused: return "focused " + operand(0);
    case Operation::ofClass: return refined(" of class ");
    case Operation::in:
    case Operation::having:
    case Operation::beside: return operand(0) + " " + std::string(operationName(expr.operation)) + " " + operand(1);
    default: return refined(" " + std::string(operationName(expr.operation)) + " ");
  }
}

std::string spellConstant(const Value& value, const Type& type, const Spelling& how) {
  if (type.is(Type::WordOf) || (how.plain && value.is<Text>())) return value.get<Text>();
  if (!value.is<List>()) return uit::spell(value);
  const bool isPath = type.is(Type::Path);
  const Type element = type.isList() && type.kind == Type::Path ? type.element() : Type{Type::Any};
  std::string spelt;
  for (const Value& each : value.get<List>()) {
    spelt += (&each == value.get<List>().data() ? "" : isPath ? " > " : ", ") + spellConstant(each, element, how);
  }
  return isPath ? spelt : "[" + spelt + "]";
}

// A bare number would become a part of the word or number before it, as in `PO-7781` and `1.2`.
bool wouldJoin(std::string_view before, std::string_view value) {
  const std::size_t last = before.find_last_not_of("-.");
  return last != std::string_view::npos && std::isalnum(static_cast<unsigned char>(before[last])) != 0 &&
         value.find_first_of("-0123456789") == 0;
}

bool isDefault(const Call& call, int parameter) {
  const ExprPtr& fallback = call.step->parameters[parameter].fallback;
  const ExprPtr& given = call.arguments[parameter];
  return given == fallback ||
         (fallback && isConstant(fallback) && isConstant(given) && fallback->value == given->value);
}

}  // namespace

std::string spellInsideQuotes(std::string_view text) {
  const std::string spelt = spellText(text);
  return spelt.substr(1, spelt.size() - 2);
}

Expr withShortestWays(Expr joined, const Spelling& how) {
  for (std::size_t index = 1; index < joined.operands.size() && !how.folder.empty(); ++index) {
    if (joined.operands[index - 1]->kind != Expr::Here || !joined.operands[index]->value.is<Text>()) continue;
    Expr here = *joined.operands[index - 1];
    Expr rest = *joined.operands[index];
    while (rest.kind == Expr::Constant && rest.value.get<Text>().starts_with("/../")) {
      here.value = std::filesystem::path(here.value.get<Text>()).parent_path().generic_string();
      rest.value = rest.value.get<Text>().substr(3);
    }
    joined.operands[index - 1] = std::make_shared<const Expr>(std::move(here));
    joined.operands[index] = std::make_shared<const Expr>(std::move(rest));
  }
  return joined;
}

std::string spellInsertion(const Expr& expr, const Spelling& how) {
  if (expr.kind == Expr::Here) return "{here}" + spellInsideQuotes(wayToHere(expr, how));
  return "{" + spellInBraces(expr, how) + "}";
}

std::string spell(const Expr& expr, const Type& type, const Spelling& how) {
  if (expr.kind == Expr::Constant) return spellConstant(expr.value, type, how);
  const auto spellOne = [&](const Expr& operand) { return spell(operand, operand.type, how); };
  if (expr.kind == Expr::List) return "[" + joinedOperands(expr, ", ", spellOne) + "]";
  if (expr.kind == Expr::Apply && givesTarget(expr.operation)) return spellTarget(expr, how);
  if (expr.kind == Expr::Apply && (isImplicitConversion(expr.operation) || expr.type.is(Type::Path)))
    return joinedOperands(expr, " > ", spellOne);
  if (expr.kind != Expr::Join && expr.kind != Expr::Here) return spellInsertion(expr, how);
  return how.plain ? spellInQuotes(expr, how) : '"' + spellInQuotes(expr, how) + '"';
}

std::string spellSentence(const Step& step, std::size_t wording) {
  std::string spelt;
  int part = 0;
  for (const Phrase& phrase : step.wordings[wording]) {
    if (part != 0 && phrase.optionalPart != part) spelt += ']';
    if (!spelt.empty() && phrase.spaceBefore) spelt += ' ';
    if (phrase.optionalPart != 0 && phrase.optionalPart != part) spelt += '[';
    part = phrase.optionalPart;
    if (phrase.parameter < 0) {
      spelt += phrase.word;
      continue;
    }
    const Parameter& parameter = step.parameters[phrase.parameter];
    const bool isNoWord =
        parameter.fallback && parameter.type.is(Type::WordOf) && parameter.fallback->value == Value("");
    const bool showsDefault = parameter.fallback && !parameter.fallback->type.isError() && !isNoWord;
    spelt += "{" + parameter.name + ": " + spell(parameter.type);
    spelt += (showsDefault ? " = " + spell(*parameter.fallback, parameter.type) : "") + "}";
  }
  return part == 0 ? spelt : spelt + ']';
}

std::string spellCall(const Call& call, const Spelling& how) {
  const Wording& wording = call.step->wordings[0];
  std::string spelt;
  for (const Phrase& phrase : wording) {
    const bool needed =
        phrase.optionalPart == 0 || std::ranges::any_of(wording, [&](const Phrase& other) {
          return other.optionalPart == phrase.optionalPart && other.parameter >= 0 && !isDefault(call, other.parameter);
        });
    if (!needed) continue;
    if (!spelt.empty() && phrase.spaceBefore) spelt += ' ';
    if (phrase.parameter < 0) {
      spelt += phrase.word;
      continue;
    }
    const std::string value =
        spell(*call.arguments[phrase.parameter], call.step->parameters[phrase.parameter].type, how);
    spelt += !how.plain && wouldJoin(spelt, value) ? "{" + value + "}" : value;
  }
  return spelt;
}

}  // namespace uit::plan
