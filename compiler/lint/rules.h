// The lint rules, in groups by what they look at. Each reports to the subject's diagnostics.
#pragma once

#include "compiler/lint/lint.h"
#include "compiler/lint/subject.h"

namespace uit::lint {

// no-check and skipped-test.
void lintTests(Subject& subject);
// fixed-wait, fragile-target and beside-target.
void lintFlakiness(Subject& subject);
// unused-name, unused-step and unused-use.
void lintUnused(Subject& subject);
// plain-password and, with `labels`, the rules that look in the app's source.
void lintValues(Subject& subject, const AppLabels* labels);

void addUsedDeclarations(const Subject& subject, Declarations& used);
void lintUnusedInProject(Subject& subject, const Declarations& used);

}  // namespace uit::lint
