// `uit run --watch`: which tests a change on disk affects.
#pragma once

#include <functional>

#include "tools/uit/commands.h"

namespace uit::cli {

// Whether a test is to run in this round.
using RoundFilter = std::function<bool(const plan::Script& script, const plan::Test& test)>;

// Runs a round of all the tests, and after each change another of those that it affects, until it is interrupted.
// `isWanted` is the command line's own selection.
int watchTests(const std::vector<std::string>& paths, const Invocation& invocation,
               const std::function<bool(const plan::Test&)>& isWanted,
               const std::function<void(const RoundFilter&)>& runRound);

}  // namespace uit::cli
