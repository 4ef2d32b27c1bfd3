// From a line's words to the one step that it calls.
#pragma once

#include "compiler/check/values.h"

namespace uit::check {

// Where a sentence stands. A Statement is an act, or a check after `check`.
enum class Position { Statement, Condition, Value };

struct Sentence {
  Run run;
  Position position;
  // The vocabulary named before a colon.
  const Unit* only = nullptr;
  // The `throughout DURATION` that follows the run, if any.
  Run throughout = {};
};

struct CheckedCall {
  plan::Call call;
  bool negated = false;
};

// Takes `NAME:` off the front if NAME is a vocabulary, also after `check` and `not`.
const Unit* takeQualifier(Context& context, Pieces& pieces);
// The sentence with its closing `throughout DURATION` set apart. Nothing if it does not end so. The trie does not know
// this suffix, so that a step whose own sentence ends in those words keeps its lines and overlaps nothing.
std::optional<Sentence> splitThroughout(const Sentence& sentence);
// The steps that the sentence matches, with spans that count from its own first piece.
llvm::SmallVector<Match, 2> findMatches(const Context& context, const Sentence& sentence);
llvm::SmallVector<Match, 2> findMatchesIn(const SentenceTrie& trie, const Sentence& sentence);
// Checks the values against the step's parameters.
CheckedCall checkMatch(Context& context, const Sentence& sentence, llvm::ArrayRef<Match> matches);
// Says why the sentence matches nothing.
void reportMismatch(Context& context, const Sentence& sentence);

}  // namespace uit::check
