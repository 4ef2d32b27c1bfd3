#include "compiler/lsp/sentence_text.h"

#include <llvm/ADT/StringExtras.h>
#include <uit/value.h>

namespace uit::lsp {
namespace {

using plan::Type;

std::string escapedForSnippet(std::string_view text, llvm::StringRef special) {
  std::string escaped;
  for (const char character : text) {
    if (character == '\\' || special.contains(character)) escaped += '\\';
    escaped += character;
  }
  return escaped;
}

std::string placeholderOf(const plan::Parameter& parameter, int number) {
  const Type& type = parameter.type;
  if (type.choices && !type.isList()) {
    std::vector<std::string> choices;
    for (const std::string& choice : *type.choices)
      choices.push_back(escapedForSnippet(type.is(Type::OneOf) ? spellText(choice) : choice, ",|"));
    return fmt::format("${{{}|{}|}}", number, llvm::join(choices, ","));
  }
  if (type.is(Type::Bool)) return fmt::format("{{${{{}|true,false|}}\\}}", number);
  std::string name = fmt::format("${{{}:{}}}", number, parameter.name);
  if (type.isList()) return "[" + name + "]";
  if (type.is(Type::Secret)) return "{secret(\"" + name + "\")\\}";
  if (type.is(Type::Regex)) return "`" + name + "`";
  if (type.is(Type::Duration)) return name + " s";
  return type.isText() || type.is(Type::Path) ? '"' + name + '"' : name;
}

}  // namespace

std::string outlineOf(const DeclaredStep& step, llvm::ArrayRef<plan::Phrase> phrases) {
  std::string outline;
  int part = 0;
  for (const plan::Phrase& phrase : phrases) {
    if (part != 0 && phrase.optionalPart != part) outline += ']';
    if (!outline.empty() && phrase.spaceBefore) outline += ' ';
    if (phrase.optionalPart != 0 && phrase.optionalPart != part) outline += '[';
    part = phrase.optionalPart;
    outline += phrase.parameter < 0 ? phrase.word : "{" + step.parameters[phrase.parameter].name + "}";
  }
  return part == 0 ? outline : outline + ']';
}

std::string snippetOf(const DeclaredStep& step, llvm::ArrayRef<plan::Phrase> phrases) {
  std::string snippet;
  int placeholders = 0;
  for (const plan::Phrase& phrase : phrases) {
    if (!snippet.empty() && phrase.spaceBefore) snippet += ' ';
    snippet += phrase.parameter < 0 ? escapedForSnippet(phrase.word, "$}")
                                    : placeholderOf(step.parameters[phrase.parameter], ++placeholders);
  }
  return snippet;
}

std::string plainTextOf(std::string_view snippet) {
  std::string plain;
  enum { Outside, InName, InFirstChoice, InLaterChoice } place = Outside;
  for (std::size_t at = 0; at < snippet.size(); ++at) {
    const char character = snippet[at];
    const bool inChoices = place == InFirstChoice || place == InLaterChoice;
    if (character == '\\') {
      if (++at; place != InLaterChoice) plain += snippet[at];
    } else if (character == '$' && place == Outside) {
      at = snippet.find_first_of(":|", at);
      place = snippet[at] == ':' ? InName : InFirstChoice;
    } else if ((character == '}' && place == InName) || (character == '|' && inChoices)) {
      at += inChoices;
      place = Outside;
    } else if (character == ',' && inChoices) {
      place = InLaterChoice;
    } else if (place != InLaterChoice) {
      plain += character;
    }
  }
  return plain;
}

std::string uncapitalised(std::string words) {
  if (!words.empty() && llvm::toLower(words[1]) == words[1]) words[0] = llvm::toLower(words[0]);
  return words;
}

}  // namespace uit::lsp
