#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "compiler/check/conversions.h"
#include "compiler/check/expressions.h"
#include "compiler/syntax/text.h"

namespace uit::check {
namespace {

// "C:\new\table.txt" has only known escapes, and is a mistake wherever it stands. "Q:\nWhy?" is none.
bool isDrivePath(std::string_view text) {
  if (text.size() < 4 || !llvm::isAlpha(text[0]) || text.substr(1, 2) != ":\\" || text[3] == '\\') return false;
  const std::size_t dot = text.rfind('.');
  const bool hasExtension = dot != std::string_view::npos && dot + 1 < text.size() && llvm::isAlpha(text[dot + 1]) &&
                            llvm::all_of(text.substr(dot + 1), llvm::isAlnum);
  const bool hasFolder = llvm::count(text, '\\') > 1;
  const bool hasNoSpace = text.find(' ') == std::string_view::npos;
  return llvm::count(std::array{hasExtension, hasFolder, hasNoSpace}, true) >= 2;
}

// One error for all that would change the text's meaning in silence.
bool expectPlainMeaning(Context& context, const Node& text) {
  const Atoms parts = text.children();
  const auto* escape = llvm::find_if(parts, [&](const Node& part) {
    return part.kind == Node::Escape && !syntax::escapeValue(context.text(part.range));
  });
  const auto* number = llvm::find_if(
      parts, [](const Node& part) { return part.kind == Node::Braces && part.children()[0].kind == Node::Number; });
  const std::string_view inside = context.text(syntax::insideQuotes(context.file, text.range));
  Diagnostic* error = nullptr;
  if (isDrivePath(inside) || (escape != parts.end() && syntax::looksLikeWindowsPath(inside))) {
    error = &context.diagnostics.report(Code::WindowsPath, text.range,
                                        "in quotes, each backslash of this path starts an escape");
  } else if (escape != parts.end()) {
    error = &context.diagnostics.report(Code::UnknownEscape, escape->range, "{} is not an escape",
                                        context.text(escape->range));
  } else if (number != parts.end()) {
    error = &context.diagnostics.report(Code::InsertedNumber, number->range,
                                        "{} would insert the number {}, without its braces",
                                        context.quote(number->range), context.quote(number->children()[0].range));
  } else {
    return true;
  }
  // In backticks an inserted name or a doubled backslash would change its meaning too.
  const bool keepsMeaning = llvm::none_of(parts, [&](const Node& part) {
    return (part.kind == Node::Braces && part.children()[0].kind != Node::Number) ||
           context.text(part.range) == "\\{" || (context.text(part.range) == "\\\\" && &part != parts.data());
  });
  if (keepsMeaning) syntax::offerRawForm(*error, text.range);
  if (!error->fix) error->note(R"(write \\ for a backslash and \{ for a brace, or put the text in backticks)");
  return false;
}

}  // namespace

ExprPtr checkText(Context& context, const Node& text) {
  if (text.kind != Node::Text) {
    std::string value = syntax::rawValue(context.file, text);
    if (value.size() <= valueLimit) return plan::constant(std::move(value), {Type::Text});
    context.diagnostics.add(Code::Limit, text.range, pastValueLimit);
    return mistake();
  }
  if (!expectPlainMeaning(context, text)) return mistake();
  Expr joined{.kind = Expr::Join, .type = {Type::Text}};
  std::string plain;
  for (const Node& part : text.children()) {
    if (part.kind == Node::Characters) {
      for (const char c : context.text(part.range)) {
        if (c != '*' || !context.inPattern) {
          plain += c;
          continue;
        }
        joined.operands.push_back(plan::constant(std::exchange(plain, {}), {Type::Text}));
        joined.operands.push_back(plan::simplify(
            {.kind = Expr::Variable, .slot = DeclaredStep::Pattern::wildcardSlot, .type = {Type::Text}}));
      }
    } else if (part.kind == Node::Escape) {
      plain += *syntax::escapeValue(context.text(part.range));
    } else {
      if (!plain.empty()) joined.operands.push_back(plan::constant(std::exchange(plain, {}), {Type::Text}));
      joined.operands.push_back(checkExpression(context, part));
      if (joined.operands.back()->type.kind == Type::Secret) joined.type.kind = Type::Secret;
    }
  }
  if (joined.operands.empty()) return plan::constant(std::move(plain), {Type::Text});
  if (!plain.empty()) joined.operands.push_back(plan::constant(std::move(plain), {Type::Text}));
  return context.build(text.range, std::move(joined));
}

std::optional<std::string> checkConstantText(Context& context, const Node& text, std::string_view what) {
  const ExprPtr value = convertToShownText(context, checkText(context, text), text.range, what);
  if (plan::isConstant(value)) return value->value.get<Text>();
  if (!isMistake(value)) {
    context.diagnostics.report(Code::NotConstant, text.range, "{} must be known before the test runs", what);
  }
  return std::nullopt;
}

}  // namespace uit::check
