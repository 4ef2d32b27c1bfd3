// One line of a pattern against one action. Each choice is made once, from the left.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "common/model/names.h"
#include "compiler/fold/action.h"

namespace uit::fold {
namespace {

// Text as the matcher walks it: each byte and each mark is a piece of its own.
using Units = llvm::ArrayRef<Piece>;

std::vector<Piece> unitsOf(const TextTerm& text) {
  std::vector<Piece> units;
  for (const Piece& piece : text.pieces()) {
    if (const Text* plain = std::get_if<Text>(&piece)) {
      for (const char byte : *plain) units.emplace_back(Text(1, byte));
    } else {
      units.push_back(piece);
    }
  }
  return units;
}

bool isHole(const Piece& piece) { return std::holds_alternative<Hole>(piece); }
bool isWildcard(const Piece& piece) { return std::holds_alternative<Wildcard>(piece); }
bool isOpenMark(const Piece& piece) { return isHole(piece) || isWildcard(piece); }

bool isDigitUnit(const Piece& unit) {
  const Text* byte = std::get_if<Text>(&unit);
  return byte && llvm::isDigit(byte->front());
}

std::size_t lengthOfInteger(Units text) {
  const std::size_t sign = !text.empty() && text.front() == Piece(Text("-")) ? 1 : 0;
  return sign + text.drop_front(sign).take_while(isDigitUnit).size();
}

// How much of `seen` a mark takes, if `rest` follows it: at least `least`, and as little as lets the fixed text at the
// start of `rest` come next. More than all of `seen` if no length does.
std::size_t reach(Units rest, Units seen, std::size_t least) {
  rest = rest.drop_while(isWildcard);
  const Units fixed = rest.take_until(isOpenMark);
  const std::size_t none = seen.size() + 1;
  if (seen.size() < fixed.size() + least) return none;
  if (fixed.size() == rest.size()) return seen.size() - fixed.size();
  const Piece* found = std::search(seen.begin() + least, seen.end(), fixed.begin(), fixed.end());
  return found == seen.end() && !fixed.empty() ? none : found - seen.begin();
}

// The name rule, for a name with marks. A mark counts as a letter, so it shields the ornaments on its side.
TextTerm tidied(const TextTerm& name) {
  std::vector<Piece> pieces = name.pieces();
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    Text* text = std::get_if<Text>(&pieces[index]);
    if (!text) continue;
    const Text before = index > 0 ? "x" : "";
    const Text after = index + 1 < pieces.size() ? "x" : "";
    const Text tidy = names::tidy(Text(before).append(*text).append(after));
    *text = tidy.substr(before.size(), tidy.size() - before.size() - after.size());
  }
  return TextTerm(pieces);
}

// Letter case does not count, and Return is Enter.
bool areSameKeys(const TextTerm& one, const TextTerm& other) {
  const auto normalised = [](const Text& keys) {
    Text lower = llvm::StringRef(keys).lower();
    return lower.ends_with("return") ? lower.replace(lower.size() - 6, 6, "enter") : lower;
  };
  return one.plain() && other.plain() && normalised(*one.plain()) == normalised(*other.plain());
}

// Whether a name that is matched in the one way says all that the other way asks for.
bool isAsExact(NameMatch seen, NameMatch wanted) {
  return seen == wanted || seen == NameMatch::Whole || (seen == NameMatch::Starting && wanted == NameMatch::Containing);
}

class Matcher {
 public:
  Matcher(const plan::Step& owner, Bindings& bindings) : owner_(owner), bindings_(bindings) {}

  bool argument(const Term& wanted, const Term& seen, const plan::Type& type) {
    if (const auto parameter = wanted.wholeHole()) return bind(*parameter, seen);
    if (wanted.target() && seen.target()) return target(*wanted.target(), *seen.target());
    if (wanted.list() && seen.list()) {
      const auto fits = [&](const Term& one, const Term& other) {
        const bool areNames = type.is(plan::Type::Path) && one.text() && other.text();
        return areNames ? name(*one.text(), *other.text()) : argument(one, other, type.element());
      };
      return std::ranges::equal(*wanted.list(), *seen.list(), fits);
    }
    if (!wanted.text() || !seen.text()) return wanted == seen;
    if (type.is(plan::Type::Keys) && areSameKeys(*wanted.text(), *seen.text())) return true;
    return text(*wanted.text(), *seen.text());
  }

 private:
  bool bind(std::size_t parameter, const Term& term) {
    Term& bound = bindings_.at(parameter);
    if (!bound.isNothing()) return bound == term || (bound.asText() && bound.asText() == term.asText());
    bound = term;
    return term != Term(TextTerm()) && expressionOf(term, owner_.parameters[parameter].type);
  }

  // How much of `seen` the hole takes, if `rest` follows it.
  std::size_t lengthOf(Hole hole, Units rest, Units seen) const {
    const Term& bound = bindings_.at(hole.parameter);
    if (!bound.isNothing()) return unitsOf(bound.asText().value_or(TextTerm())).size();
    return owner_.parameters[hole.parameter].type.is(plan::Type::Int) ? lengthOfInteger(seen) : reach(rest, seen, 1);
  }

  bool text(const TextTerm& wanted, const TextTerm& seen) {
    if (llvm::none_of(wanted.pieces(), isOpenMark)) return wanted == seen;
    return units(unitsOf(wanted), unitsOf(seen));
  }

  bool units(Units wanted, Units seen) {
    for (;;) {
      const Units fixed = wanted.take_until(isOpenMark);
      if (seen.take_front(fixed.size()) != fixed) return false;
      seen = seen.drop_front(fixed.size());
      wanted = wanted.drop_front(fixed.size());
      if (wanted.empty()) return seen.empty();
      const Hole* hole = std::get_if<Hole>(&wanted.front());
      wanted = wanted.drop_front();
      const std::size_t length = hole ? lengthOf(*hole, wanted, seen) : reach(wanted, seen, 0);
      if (length > seen.size() || (hole && !bind(hole->parameter, TextTerm(seen.take_front(length))))) return false;
      seen = seen.drop_front(length);
    }
  }

  bool name(const TextTerm& wanted, const TextTerm& seen) {
    // A captured name is kept whole.
    return llvm::any_of(wanted.pieces(), isHole) ? text(wanted, seen) : text(tidied(wanted), tidied(seen));
  }

  bool partName(const PartTerm& wanted, const PartTerm& seen) {
    const NameMatch match = wanted.outline.match;
    if (match == NameMatch::Unnamed) return true;
    if (!isAsExact(seen.outline.match, match)) return false;
    if (match == NameMatch::Whole) return name(wanted.name, seen.name);
    const Piece anyText = Wildcard();
    TextTerm pattern = match == NameMatch::Containing ? TextTerm(anyText) : TextTerm();
    pattern.append(wanted.name.pieces());
    pattern.append(anyText);
    return text(pattern, seen.name);
  }

  static bool outline(const TargetPart& wanted, const TargetPart& seen) {
    return (wanted.role == seen.role || wanted.role == Role::Element) && wanted.beside == seen.beside &&
           wanted.having == seen.having && (!wanted.focused || seen.focused) && wanted.x == seen.x &&
           wanted.y == seen.y && (wanted.number == 0 || wanted.number == seen.number);
  }

  bool part(const PartTerm& wanted, const PartTerm& seen) {
    if (!outline(wanted.outline, seen.outline) || !partName(wanted, seen)) return false;
    if (wanted.id && !(seen.id && text(*wanted.id, *seen.id))) return false;
    if (wanted.className && !(seen.className && text(*wanted.className, *seen.className))) return false;
    if (wanted.icon && !(seen.icon && text(*wanted.icon, *seen.icon))) return false;
    const auto sameItem = [&](const TextTerm& one, const TextTerm& other) { return name(one, other); };
    if (!wanted.path.empty() && !std::ranges::equal(wanted.path, seen.path, sameItem)) return false;
    return llvm::all_of(wanted.where, [&](const auto& cell) {
      return llvm::any_of(seen.where, [&, before = bindings_](const auto& other) {
        bindings_ = before;
        return name(cell.first, other.first) && text(cell.second, other.second);
      });
    });
  }

  // The innermost parts match, and the pattern's outer parts are among the action's, in order.
  bool target(const TargetTerm& wanted, const TargetTerm& seen) {
    std::size_t next = 0;
    for (const PartTerm& candidate : seen.parts) {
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
  if (line.step != action.step || line.arguments.size() != action.arguments.size()) return false;
  Matcher matcher(owner, bindings);
  for (std::size_t index = 0; index < line.arguments.size(); ++index) {
    if (!matcher.argument(line.arguments[index], action.arguments[index], line.step->parameters[index].type))
      return false;
  }
  return true;
}

}  // namespace uit::fold
