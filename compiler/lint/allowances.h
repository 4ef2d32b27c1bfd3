// Comments that silence rules on one line: `# lint: allow RULE, RULE (reason)`.
#pragma once

#include <set>

#include "compiler/syntax/tree.h"

namespace uit::lint {

// Takes out what the comments allow, and adds what is wrong with them. A comment cannot be called unused for a rule
// that was not run.
std::vector<Diagnostic> applyAllowances(const syntax::Tree& tree, std::vector<Diagnostic> diagnostics,
                                        const std::set<Code>& notRun);

}  // namespace uit::lint
