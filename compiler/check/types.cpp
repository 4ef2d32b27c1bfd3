#include <llvm/ADT/STLExtras.h>

#include "compiler/check/expressions.h"
#include "compiler/check/signatures.h"
#include "compiler/check/targets.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

// The runs of atoms between commas. Nothing if one is empty.
std::vector<Atoms> splitAtCommas(const SourceFile& file, Atoms atoms) {
  std::vector<Atoms> parts;
  for (;;) {
    const Atoms part = atoms.take_until([&](const Node& atom) { return syntax::spells(file, atom, ","); });
    if (part.empty()) return {};
    parts.push_back(part);
    if (part.size() == atoms.size()) return parts;
    atoms = atoms.drop_front(part.size() + 1);
  }
}

Type checkChoices(Context& context, Atoms atoms, Type::Kind kind) {
  std::vector<std::string> choices;
  for (const Atoms part : splitAtCommas(context.file, atoms.drop_front(2))) {
    if (part.size() > 1 || !(kind == Type::OneOf ? part[0].isText() : part[0].kind == Node::Word)) {
      choices.clear();
      break;
    }
    const auto choice =
        kind == Type::OneOf ? checkConstantText(context, part[0], "a choice") : context.nameAt(part[0].range);
    if (!choice) return {};
    const auto same = [&](const std::string& each) {
      return kind == Type::OneOf ? each == *choice : normaliseWord(each) == normaliseWord(*choice);
    };
    if (llvm::none_of(choices, same)) choices.push_back(*choice);
  }
  if (!choices.empty())
    return {.kind = kind, .choices = std::make_shared<std::vector<std::string>>(std::move(choices))};
  context.diagnostics.report(Code::UnknownType, syntax::rangeOf(atoms), "this type is written: {}",
                             kind == Type::OneOf ? R"(one of "a", "b")" : "word of a, b");
  return {};
}

Type checkRoles(Context& context, Atoms atoms) {
  Type type{.kind = Type::Target, .roles = 0};
  for (const Atoms part : splitAtCommas(context.file, atoms.drop_front(2).drop_back())) {
    const Range range = syntax::rangeOf(part);
    const std::optional<Role> role = roleFromWord(normaliseWord(context.text(range)));
    if (role) {
      type.roles |= rolesOf(*role);
      continue;
    }
    std::vector<std::string> words(roleCount);
    for (int index = 0; index < roleCount; ++index) words[index] = roleWord(static_cast<Role>(index));
    Diagnostic& error = context.diagnostics.report(Code::UnknownType, range, "{} is not a role", context.quote(range));
    const std::optional<Respelling> meant = respelling(context.text(range), words);
    meant ? error.replace(range, meant->word, meant->isGuess) : error.note("the roles are " + listOf(words, "and"));
    return {};
  }
  if (type.roles != 0) return type;
  context.diagnostics.report(Code::UnknownType, syntax::rangeOf(atoms), "this type is written: target(field, combo)");
  return {};
}

Type checkPlainType(Context& context, Range range) {
  static const std::map<std::string, std::string> otherNames{{"string", "text"},   {"str", "text"},
                                                             {"integer", "int"},   {"float", "number"},
                                                             {"double", "number"}, {"boolean", "bool"}};
  const std::string word = normaliseWord(context.text(range));
  static constexpr std::array kinds{Type::Text, Type::Int,  Type::Number, Type::Bool,   Type::Duration, Type::Path,
                                    Type::Keys, Type::File, Type::Regex,  Type::Secret, Type::Any,      Type::Target};
  const auto spelt = llvm::map_range(kinds, [](Type::Kind kind) { return plan::spell({kind}); });
  static const std::vector<std::string> plainNames(spelt.begin(), spelt.end());
  if (const auto name = llvm::find(plainNames, word); name != plainNames.end())
    return {kinds[name - plainNames.begin()]};
  std::vector<std::string> names = plainNames;
  Diagnostic& error = context.diagnostics.report(Code::UnknownType, range, "{} is not a type", context.quote(range));
  const std::optional<Respelling> meant =
      otherNames.contains(word) ? Respelling{otherNames.at(word), false} : respelling(word, names);
  names.insert(names.end(), {"one of …", "word of …", "list of …"});
  meant ? error.replace(range, meant->word, meant->isGuess) : error.note("the types are " + listOf(names, "and"));
  return {};
}

}  // namespace

Type checkType(Context& context, Atoms atoms) {
  const auto startsWith = [&](std::string_view first, std::string_view second) {
    return atoms.size() > 2 && syntax::spells(context.file, atoms[0], first) &&
           syntax::spells(context.file, atoms[1], second);
  };
  int listDepth = 0;
  for (; startsWith("list", "of"); ++listDepth) atoms = atoms.drop_front(2);
  if (listDepth > syntax::nestingLimit) {
    context.diagnostics.report(Code::Limit, syntax::rangeOf(atoms), "lists nest past the limit of {} deep",
                               syntax::nestingLimit);
    return {};
  }
  const bool hasRoles = startsWith("target", "(") && syntax::spells(context.file, atoms.back(), ")");
  Type type = startsWith("one", "of")    ? checkChoices(context, atoms, Type::OneOf)
              : startsWith("word", "of") ? checkChoices(context, atoms, Type::WordOf)
              : hasRoles                 ? checkRoles(context, atoms)
                                         : checkPlainType(context, syntax::rangeOf(atoms));
  type.listDepth = type.isError() ? 0 : listDepth;
  return type;
}

}  // namespace uit::check
