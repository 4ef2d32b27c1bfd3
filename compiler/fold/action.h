// Calls with terms for arguments, and the way from the plan's calls to them and back.
#pragma once

#include "compiler/fold/term.h"
#include "compiler/vocabulary/declared_step.h"

namespace uit::fold {

struct Action {
  const plan::Step* step = nullptr;
  // One for each of the step's parameters.
  Terms arguments;

  bool operator==(const Action&) const = default;
};

// The term of each parameter or variable. One that is not bound yet is nothing.
using Bindings = Terms;

// The secret in this environment variable.
Term secretTerm(const Text& variable);

// Nothing if the value cannot be told without running, such as a sum of parameters or a variable not in `slots`.
std::optional<Term> termOf(const plan::Expr& expr, const Bindings& slots = {});
std::optional<Action> actionOf(const plan::Call& call, const Bindings& slots = {});
// The values of the call's arguments. Nothing if only a running test knows one of them.
std::optional<List> knownArgumentsOf(const plan::Call& call);
// Null if a parameter of this type cannot take the term.
plan::ExprPtr expressionOf(const Term& term, const plan::Type& type);
// A parameter with no term gets its default. Nothing if an argument cannot be given.
std::optional<plan::Call> callOf(const Action& action);

// Whether the action is one that the pattern's line stands for. Adds to the bindings, also when it is not.
bool matches(const Action& line, const Action& action, const plan::Step& owner, Bindings& bindings);

}  // namespace uit::fold
