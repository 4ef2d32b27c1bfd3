#include <uit/failure.h>
#include <uit/target.h>

#include <algorithm>
#include <array>

namespace uit {
namespace {

constexpr std::array<std::string_view, roleCount> roleWords{
#define UIT_ROLE(enumerator, word) #word,
    UIT_NAMED_ROLES(UIT_ROLE)
#undef UIT_ROLE
        "row",
    "item", "main window", "point", "text"};

TargetPart& outermost(Target& target) {
  if (target.parts.empty()) throw Failure(Reason::BadInput, "this target is empty");
  return target.parts.back();
}

Target withName(Target target, NameMatch match, std::string name) {
  outermost(target).match = match;
  outermost(target).name = std::move(name);
  return target;
}

enum class Joint { In, Beside, Having };

Target joined(Target inner, const Target& outer, Joint how) {
  const std::size_t joint = inner.parts.size();
  if (joint + outer.parts.size() > 64) throw Failure(Reason::BadInput, "this target nests past the limit of 64 parts");
  inner.parts.insert(inner.parts.end(), outer.parts.begin(), outer.parts.end());
  if (joint < inner.parts.size()) {
    inner.parts[joint].beside = how == Joint::Beside;
    inner.parts[joint].having = how == Joint::Having;
  }
  return inner;
}

}  // namespace

std::string_view roleWord(Role role) { return roleWords.at(static_cast<std::size_t>(role)); }

std::optional<Role> roleFromWord(std::string_view word) {
  const auto* found = std::find(roleWords.begin(), roleWords.end(), word);
  if (found == roleWords.end()) return std::nullopt;
  return static_cast<Role>(found - roleWords.begin());
}

Target Target::named(std::string name) const { return withName(*this, NameMatch::Whole, std::move(name)); }
Target Target::starting(std::string name) const { return withName(*this, NameMatch::Starting, std::move(name)); }
Target Target::containing(std::string name) const { return withName(*this, NameMatch::Containing, std::move(name)); }

Target Target::where(std::string column, std::string text) const {
  Target result = *this;
  outermost(result).where.emplace_back(std::move(column), std::move(text));
  return result;
}

Target Target::id(std::string id) const {
  Target result = *this;
  outermost(result).id = std::move(id);
  return result;
}

Target Target::number(std::int64_t number) const {
  if (number < 1) throw Failure(Reason::BadInput, "a target's number counts from 1, not " + std::to_string(number));
  Target result = *this;
  outermost(result).number = number;
  return result;
}

Target Target::focused() const {
  Target result = *this;
  outermost(result).focused = true;
  return result;
}

Target Target::ofClass(std::string name) const {
  Target result = *this;
  outermost(result).className = std::move(name);
  return result;
}

Target Target::icon(std::string name) const {
  Target result = *this;
  outermost(result).icon = std::move(name);
  return result;
}

Target Target::in(const Target& outer) const { return joined(*this, outer, Joint::In); }
Target Target::beside(const Target& neighbour) const { return joined(*this, neighbour, Joint::Beside); }
Target Target::having(const Target& held) const { return joined(*this, held, Joint::Having); }

Target targetOf(Role role) { return {{TargetPart{.role = role}}}; }
Target row() { return targetOf(Role::Row); }
Target item(std::vector<std::string> path) { return {{TargetPart{.role = Role::Item, .path = std::move(path)}}}; }
Target mainWindow() { return targetOf(Role::MainWindow); }
Target point(std::int64_t x, std::int64_t y) { return {{TargetPart{.role = Role::Point, .x = x, .y = y}}}; }
Target text() { return targetOf(Role::Text); }
Target text(std::string words) { return text().named(std::move(words)); }

}  // namespace uit
