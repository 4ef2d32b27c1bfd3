#pragma once

#include <uit/target.h>

#include <memory>
#include <string>
#include <vector>

namespace uit::plan {

using RoleSet = std::uint64_t;
inline constexpr RoleSet anyRole = ~RoleSet{0};
constexpr RoleSet only(Role role) { return RoleSet{1} << static_cast<int>(role); }

struct Type {
  // Error is the type of a mistake that has been reported; it fits everywhere. Nothing is the element of `[]`.
  // clang-format off
  enum Kind : std::uint8_t {
    Error, Nothing, Text, Keys, Regex, File, OneOf, WordOf, Secret, Path, Int, Number, Bool, Duration, Target, Any
  };
  // clang-format on

  Kind kind = Error;
  // 1 for a list of `kind`, 2 for a list of such lists.
  int listDepth = 0;
  // The roles that a target's innermost part may have.
  RoleSet roles = anyRole;
  std::shared_ptr<const std::vector<std::string>> choices;

  bool is(Kind other) const { return kind == other && listDepth == 0; }
  bool isList() const { return listDepth > 0; }
  bool isError() const { return kind == Error; }
  bool holdsText() const {
    return kind == Text || kind == Keys || kind == Regex || kind == File || kind == OneOf || kind == WordOf ||
           kind == Secret;
  }
  bool isText() const { return holdsText() && !isList(); }
  bool isNumeric() const { return is(Int) || is(Number); }
  Type element() const { return {kind, listDepth - 1, roles, choices}; }
  Type list() const { return {kind, listDepth + 1, roles, choices}; }
};

// As a vocabulary declares it: `list of text`, `target(field, combo)`.
std::string spell(const Type& type);
// With its article: "an int", "text".
std::string describe(const Type& type);

}  // namespace uit::plan
