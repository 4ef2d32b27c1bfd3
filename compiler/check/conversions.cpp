#include "compiler/check/conversions.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/targets.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/syntax/text.h"

namespace uit::check {
namespace {

using plan::Operation;

bool isChoice(const Type& type, std::string_view text) {
  return llvm::any_of(*type.choices, [&](const std::string& choice) { return choice == text; });
}

void reportFileName(Context& context, Range range) {
  Diagnostic& error =
      context.diagnostics.report(Code::WindowsPath, range, "this file name has a line break or a tab in it");
  error.note(R"(in quotes, \n is a line break and \t a tab; in backticks they are plain)");
  if (context.text(range).starts_with('"') || context.text(range).starts_with("“")) syntax::offerRawForm(error, range);
}

// Checks a constant, or each constant in a list or in a file name that is still to be put together.
bool expectValid(Context& context, const Value& value, Range range, const Place& place) {
  if (value.is<List>() && place.type.kind != Type::Path) {
    return llvm::all_of(value.get<List>(), [&](const Value& each) { return expectValid(context, each, range, place); });
  }
  if (!value.is<Text>()) return true;
  const Text& text = value.get<Text>();
  const Type::Kind kind = place.type.kind;
  if (const auto fault = kind == Type::Keys ? faultInKeys(text) : std::nullopt) {
    context.diagnostics.add(Code::BadKeys, range, *fault);
  } else if (const auto error = kind == Type::Regex ? faultInRegex(text) : std::nullopt) {
    context.diagnostics.report(Code::BadRegex, range, "this is not a regular expression: {}", *error);
  } else if (kind == Type::File && text.find_first_of("\n\r\t") != Text::npos) {
    reportFileName(context, range);
  } else if (place.type.choices && !isChoice(place.type, text)) {
    reportBadChoice(context, text, range, place);
  } else {
    return true;
  }
  return false;
}

bool expectValid(Context& context, const ExprPtr& value, Range range, const Place& place) {
  if (place.type.is(Type::Target)) return expectSuitableTarget(context, value, range, place);
  if (!place.type.holdsText() || context.unreachable) return true;
  if (plan::isConstant(value)) return expectValid(context, value->value, range, place);
  if (value->type.choices && place.type.choices) return expectValid(context, Value(*value->type.choices), range, place);
  const bool inParts = value->kind == Expr::List || (value->kind == Expr::Join && place.type.kind == Type::File);
  return !inParts ||
         llvm::all_of(value->operands, [&](const ExprPtr& part) { return expectValid(context, part, range, place); });
}

bool revealsSecret(const Type& from, const Type& to) {
  return from.kind == Type::Secret && to.kind != Type::Secret && to.kind != Type::Text && to.kind != Type::Any;
}

void reportSecretShown(Context& context, Range range, std::string_view name) {
  context.diagnostics.report(Code::SecretShown, range, "a secret cannot be {}: it would be shown or stored", name);
}

}  // namespace

Place Place::of(const DeclaredStep& step, int parameter) {
  return {step.parameters[parameter].name, step.parameters[parameter].type, &step, parameter};
}

void Place::noteOn(Diagnostic& diagnostic) const {
  if (!step) return;
  if (step->vocabulary->standard) {
    diagnostic.note("the sentence is: " + spellSentence(*step));
  } else {
    diagnostic.note(fmt::format("{} is declared here", name), step->file, step->parameterRanges[parameter]);
  }
}

bool fits(const Type& from, const Type& to) {
  if (from.isError() || to.isError()) return true;
  if (from.kind == Type::Nothing) return from.listDepth <= to.listDepth || to.kind == Type::Any;
  if (to.kind == Type::Any)
    return from.listDepth >= to.listDepth && from.kind != Type::Target && from.kind != Type::Duration;
  if (from.listDepth != to.listDepth) return false;
  if (to.kind == Type::WordOf && !to.isList()) return from.kind == Type::WordOf;
  if (to.holdsText() || to.kind == Type::Path) return from.holdsText() || from.kind == to.kind;
  return from.kind == to.kind || (from.kind == Type::Int && to.kind == Type::Number);
}

std::optional<Type> commonType(const Type& one, const Type& other) {
  if (one.isError() || other.isError()) return Type();
  if (one.listDepth == other.listDepth && one.holdsText() && other.holdsText()) {
    return Type{one.kind == Type::Secret || other.kind == Type::Secret ? Type::Secret : Type::Text, one.listDepth};
  }
  if (!fits(one, other) && !fits(other, one)) return std::nullopt;
  Type common = fits(other, one) ? one : other;
  if (common.kind == Type::Target) common.roles = one.roles | other.roles;
  return common;
}

void reportWrongType(Context& context, const Type& type, Range range, const Place& place) {
  const std::string given = context.quote(range);
  Diagnostic& error = context.diagnostics.report(
      Code::WrongType, range, "{} is {}, but {} is {}", given, describe(type),
      place.name == describe(place.type) ? "what this step takes" : place.name, describe(place.type));
  place.noteOn(error);
  const std::string_view text = context.text(range);
  const bool wantsText = place.type.isText() && !place.type.choices;
  if (wantsText && (type.isNumeric() || type.is(Type::Bool) || type.is(Type::Duration))) {
    if (place.step) error.replace(range, fmt::format("\"{}\"", text));
  } else if (type.is(Type::Text) && (text.starts_with('"') || text.starts_with("“"))) {
    const std::string inside(context.text(syntax::insideQuotes(context.file, range)));
    const std::size_t odd = inside.find_first_not_of("0123456789", inside.starts_with('-') ? 1 : 0);
    const bool isInt = !inside.empty() && inside != "-" && odd == std::string::npos;
    if (place.type.isNumeric() ? isInt : place.type.is(Type::WordOf) && isChoice(place.type, inside))
      error.replace(range, inside);
    if (place.type.listDepth == 1 && place.type.kind == Type::Text) error.note("a list is written [\"a\", \"b\"]");
  } else if (type.isNumeric() && place.type.is(Type::Duration)) {
    error.note("a duration has a unit: 500 ms, 2 s or 1 min");
  }
}

void reportBadChoice(Context& context, std::string_view given, Range range, const Place& place) {
  const bool quoted = place.type.kind == Type::OneOf;
  std::vector<std::string> choices;
  for (const std::string& choice : *place.type.choices) choices.push_back(quoted ? spellText(choice) : choice);
  Diagnostic& error = context.diagnostics.report(Code::BadChoice, range, "{} cannot be {}: it is {}", place.name,
                                                 excerpt(quoted ? spellText(given) : given), listOf(choices));
  if (place.step && !place.step->vocabulary->standard) place.noteOn(error);
  const std::optional<Respelling> meant = respelling(given, *place.type.choices);
  if (meant && context.text(range).find_first_of("{[") == std::string_view::npos) {
    error.replace(range, quoted ? spellText(meant->word) : meant->word, meant->isGuess);
  }
}

ExprPtr convert(Context& context, const ExprPtr& value, Range range, const Place& place) {
  const Type& from = value->type;
  const Type& to = place.type;
  if (from.isError() || to.isError()) return mistake();
  if (!fits(from, to)) {
    reportWrongType(context, from, range, place);
    return mistake();
  }
  if (revealsSecret(from, to)) {
    reportSecretShown(context, range, describe(to));
    return mistake();
  }
  if (!expectValid(context, value, range, place)) return mistake();
  if (from.listDepth == to.listDepth && (from.kind == to.kind || (from.holdsText() && to.holdsText()))) return value;
  const Operation operation = to.kind == Type::Number ? Operation::widen
                              : to.kind == Type::Path ? Operation::pathOf
                                                      : Operation::same;
  return context.apply(range, operation, to, {value});
}

ExprPtr convertToShownText(Context& context, const ExprPtr& value, Range range, std::string_view name) {
  if (value->type.kind != Type::Secret) return convert(context, value, range, {name, {Type::Text}});
  reportSecretShown(context, range, name);
  return mistake();
}

}  // namespace uit::check
