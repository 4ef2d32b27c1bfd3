// The phases that each file goes through, in this order. A library takes all its files through one phase before the
// next, so vocabularies may use each other.
#pragma once

#include "compiler/check/unit.h"

namespace uit::check {

void resolveUses(Unit& unit);
void defineConstants(Unit& unit);
// The sentences and plain clauses of its steps, and the proof that they do not overlap.
void declareSteps(Unit& unit);
// The proof that the sentences of the vocabularies in use overlap neither each other nor the file's own.
void gatherSentences(Unit& unit);
void checkStepBodies(Unit& unit);
// What needs every body: circles, side effects, and steps that call a broken one.
void linkSteps(const std::vector<Unit*>& units);

// Reports the calls, from a test, of steps that are broken.
void linkCalls(Unit& unit, const std::vector<CallSite>& calls);
void reportBrokenStep(Diagnostics& diagnostics, Range range, const DeclaredStep& step);
// The steps with a `provides` clause among these vocabularies, each with the range to blame for it.
std::vector<const plan::Step*> findProviders(const std::vector<Unit::Use>& sources, Diagnostics& diagnostics);
// Reports that the library has no vocabulary of this name, or two. Otherwise gives it.
const Unit* expectVocabulary(const Library& library, std::string_view name, Range range, Diagnostics& diagnostics);

}  // namespace uit::check
