// A term is a value whose texts may hold marks: a parameter's hole, a wildcard, or something that only a running test
// knows, such as a secret. The marks are bytes that UTF-8 never has, so no user's text can be taken for one.
#pragma once

#include <functional>
#include <optional>

#include "compiler/vocabulary/declared_step.h"

namespace uit::fold {

inline constexpr char holeMark = '\xFF';
inline constexpr char wildcardMark = '\xFE';

// A call with terms for arguments.
struct Action {
  const plan::Step* step = nullptr;
  std::vector<Value> arguments;

  bool operator==(const Action&) const = default;
};

// By parameter. One that is not bound yet is nothing.
using Bindings = std::vector<Value>;

Text holeFor(std::size_t parameter);
// The parameter whose hole starts the text.
inline std::size_t parameterOfHole(std::string_view text) { return static_cast<unsigned char>(text[1]) - 0x80; }
// The parameter, if the term is its hole and no more.
std::optional<std::size_t> wholeHole(const Value& term);
Text secretTerm(const Text& variable);
bool hasMarks(const Value& term);

// Nothing if the value cannot be told without running, such as a sum of parameters or a variable not in `slots`.
std::optional<Value> termOf(const plan::Expr& expr, const Bindings& slots = {});
std::optional<Action> actionOf(const plan::Call& call, const Bindings& slots = {});
// Null if a parameter of this type cannot take the term, which has no holes.
plan::ExprPtr expressionOf(const Value& term, const plan::Type& type);
// A parameter with no term gets its default. Nothing if one cannot be given.
std::optional<plan::Call> callOf(const Action& action);

Value withTexts(const Value& term, const std::function<Text(const Text&)>& change);
Value substitute(const Value& term, const Bindings& values);

// Whether the action is one that the pattern's line stands for. Adds to the bindings, also when it is not.
bool matches(const Action& line, const Action& action, const plan::Step& owner, Bindings& bindings);

}  // namespace uit::fold
