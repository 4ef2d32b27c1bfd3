// A recording's plan as a script.
#pragma once

#include <functional>

#include "compiler/plan/plan.h"

namespace uit::emit {

// An Act, a Check or a Group as a line of a script, without any wording of its own.
std::string sentenceOf(const plan::Statement& statement);

// For a plan whose tests are Acts, Checks and Groups with no variables, as a recording's is. `isHidden` says whether a
// standard sentence would reach a step of the project, and so needs its vocabulary's name before it.
std::string toScript(const plan::Script& script, const std::string& folder,
                     const std::function<bool(const std::string& line)>& isHidden);

}  // namespace uit::emit
