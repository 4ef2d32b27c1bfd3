// One line of a pattern against one action. Each choice is made once, from the left.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "common/model/names.h"
#include "compiler/fold/terms.h"
#include "compiler/source/affixes.h"

namespace uit::fold {
namespace {

using llvm::StringRef;

bool isOpenMark(char c) { return c == holeMark || c == wildcardMark; }

Text bareKeys(const Value& keys) {
  Text bare = StringRef(keys.get<Text>()).lower();
  return bare.ends_with("return") ? bare.replace(bare.size() - 6, 6, "enter") : bare;
}

class Matcher {
 public:
  Matcher(const plan::Step& owner, Bindings& bindings) : owner_(owner), bindings_(bindings) {}

  bool argument(const Value& wanted, const Value& seen, const plan::Type& type) {
    if (const auto parameter = wholeHole(wanted)) return bind(*parameter, seen);
    if (wanted.is<Target>() && seen.is<Target>()) return target(wanted.get<Target>(), seen.get<Target>());
    if (wanted.is<List>() && seen.is<List>()) {
      const auto fits = [&](const Value& one, const Value& other) {
        return type.is(plan::Type::Path) ? name(toText(one), toText(other)) : argument(one, other, type.element());
      };
      return std::ranges::equal(wanted.get<List>(), seen.get<List>(), fits);
    }
    if (!wanted.is<Text>() || !seen.is<Text>()) return wanted == seen;
    if (type.is(plan::Type::Keys) && bareKeys(wanted) == bareKeys(seen)) return true;
    return text(wanted.get<Text>(), seen.get<Text>());
  }

 private:
  bool bind(std::size_t parameter, const Value& value) {
    Value& bound = bindings_[parameter];
    if (!bound.isNothing()) return toText(bound) == toText(value);
    bound = value;
    return value != Value("") && expressionOf(value, owner_.parameters[parameter].type);
  }

  // How much of `seen` a mark takes: as little as lets the plain text after it follow.
  static std::size_t reach(StringRef rest, StringRef seen, std::size_t least) {
    rest = rest.ltrim(wildcardMark);
    const StringRef plain = rest.take_until(isOpenMark);
    if (plain.size() == rest.size())
      return seen.size() >= plain.size() + least ? seen.size() - plain.size() : Text::npos;
    return seen.find(plain, least);
  }

  bool text(StringRef wanted, StringRef seen) {
    for (;;) {
      const StringRef plain = wanted.take_until(isOpenMark);
      if (!seen.consume_front(plain)) return false;
      wanted = wanted.drop_front(plain.size());
      if (wanted.empty()) return seen.empty();
      const bool isHole = wanted[0] == holeMark;
      const std::size_t parameter = isHole ? parameterOfHole(wanted) : 0;
      wanted = wanted.drop_front(isHole ? 2 : 1);
      std::size_t length = reach(wanted, seen, isHole ? 1 : 0);
      if (isHole && !bindings_[parameter].isNothing()) {
        length = toText(bindings_[parameter]).size();
      } else if (isHole && owner_.parameters[parameter].type.is(plan::Type::Int)) {
        length = std::min(seen.find_if_not(llvm::isDigit, startsWith(seen, "-") ? 1 : 0), seen.size());
      }
      if (length > seen.size() || (isHole && !bind(parameter, seen.take_front(length).str()))) return false;
      seen = seen.drop_front(length);
    }
  }

  bool name(StringRef wanted, StringRef seen) {
    // A captured name is kept whole.
    return wanted.contains(holeMark) ? text(wanted, seen) : text(names::tidy(wanted), names::tidy(seen));
  }

  bool partName(const TargetPart& wanted, const TargetPart& seen) {
    if (wanted.match == NameMatch::Unnamed) return true;
    if (seen.match == NameMatch::Unnamed || seen.match > wanted.match) return false;
    if (wanted.match == NameMatch::Whole) return name(wanted.name, seen.name);
    return text((wanted.match == NameMatch::Containing ? Text{wildcardMark} : "") + wanted.name + wildcardMark,
                seen.name);
  }

  bool part(const TargetPart& wanted, const TargetPart& seen) {
    if ((wanted.role != seen.role && wanted.role != Role::Element) || wanted.beside != seen.beside) return false;
    if (wanted.x != seen.x || wanted.y != seen.y || (wanted.number != 0 && wanted.number != seen.number)) return false;
    if (!partName(wanted, seen) || (wanted.id && !(seen.id && text(*wanted.id, *seen.id)))) return false;
    const auto sameItem = [&](const Text& one, const Text& other) { return name(one, other); };
    if (!wanted.path.empty() && !std::ranges::equal(wanted.path, seen.path, sameItem)) return false;
    return llvm::all_of(wanted.where, [&](const auto& cell) {
      return llvm::any_of(seen.where, [&, before = bindings_](const auto& other) {
        bindings_ = before;
        return name(cell.first, other.first) && text(cell.second, other.second);
      });
    });
  }

  // The innermost parts match, and the pattern's outer parts are among the action's, in order.
  bool target(const Target& wanted, const Target& seen) {
    std::size_t next = 0;
    for (const TargetPart& candidate : seen.parts) {
      const Bindings before = bindings_;
      if (part(wanted.parts[next], candidate)) {
        if (++next == wanted.parts.size()) return true;
      } else if (next == 0) {
        return false;
      } else {
        bindings_ = before;
      }
    }
    return false;
  }

  const plan::Step& owner_;
  Bindings& bindings_;
};

}  // namespace

bool matches(const Action& line, const Action& action, const plan::Step& owner, Bindings& bindings) {
  if (line.step != action.step) return false;
  Matcher matcher(owner, bindings);
  for (std::size_t index = 0; index < line.arguments.size(); ++index) {
    if (!matcher.argument(line.arguments[index], action.arguments[index], line.step->parameters[index].type))
      return false;
  }
  return true;
}

}  // namespace uit::fold
