// The proof that no line matches twice. It reads every possible line through the trie along two paths at once. The
// paths stay together unless sentences really start alike, so the work grows with the trie, not with pairs of steps.
#pragma once

#include "compiler/vocabulary/trie.h"

namespace uit {

struct Overlap {
  // The same step twice, if it can read the line in two ways.
  const SentenceTrie::Ending* one;
  const SentenceTrie::Ending* other;
  // One of the shortest lines that both match.
  std::string witness;
};

// Give one trie twice for the overlaps inside it. Each step that overlaps another is in at least one result. Steps with
// a problem are passed over, and so are lines that overlap only through what came after release 0.1.
std::vector<Overlap> findOverlaps(const SentenceTrie& one, const SentenceTrie& other);

}  // namespace uit
