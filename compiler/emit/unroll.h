// A test as the fixed list of calls that a recording is: constants, loops and the script's own steps worked out.
#pragma once

#include "compiler/diagnostics/diagnostic.h"
#include "compiler/plan/plan.h"

namespace uit::emit {

// Something that a back end has to say about a line of the script.
struct Remark {
  Code code;
  int line;
  std::string message;
};

// Gives Acts and Checks whose arguments have no variables, and Groups of them that do not nest. Throws a Remark for
// what a recording cannot hold, and adds one for what it leaves out.
std::vector<plan::Statement> unroll(const plan::Script& script, const plan::Test& test, std::vector<Remark>& remarks);

}  // namespace uit::emit
