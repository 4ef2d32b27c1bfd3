#include "compiler/plan/type.h"

#include <uit/value.h>

#include <array>

namespace uit::plan {

std::string spell(const Type& type) {
  static constexpr std::array names{"a mistake", "nothing", "text", "keys",   "regex", "file",     "one of", "word of",
                                    "secret",    "path",    "int",  "number", "bool",  "duration", "target", "any"};
  std::string spelt;
  for (int depth = 0; depth < type.listDepth; ++depth) spelt += "list of ";
  spelt += names.at(type.kind);
  if (type.choices) {
    for (const std::string& choice : *type.choices) {
      spelt += &choice == type.choices->data() ? " " : ", ";
      spelt += type.kind == Type::OneOf ? spellText(choice) : choice;
    }
  }
  if (type.kind == Type::Target && type.roles != anyRole) {
    std::string roles;
    for (int index = 0; index < roleCount; ++index) {
      const auto role = static_cast<Role>(index);
      if (type.roles & only(role)) roles += (roles.empty() ? "" : ", ") + std::string(roleWord(role));
    }
    spelt += "(" + roles + ")";
  }
  return spelt;
}

std::string describe(const Type& type) {
  if (type.is(Type::Any)) return "text, a number, a bool or a list";
  if (type.is(Type::Target)) return "a target";
  if (type.is(Type::File)) return "a file name";
  if (type.kind == Type::Nothing) return "an empty list";
  if (type.is(Type::Text) || type.is(Type::Keys) || type.is(Type::OneOf)) return spell(type);
  return (type.is(Type::Int) ? "an " : "a ") + spell(type);
}

}  // namespace uit::plan
