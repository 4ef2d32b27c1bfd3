// How a line that matches nothing differs from a sentence: the cheapest set of slips that explains it.
#pragma once

#include "compiler/vocabulary/trie.h"

namespace uit {

struct Slip {
  enum Kind { Misspelt, OtherWord, Missing, Extra, WrongValue, BareWords, BadTarget };

  Kind kind;
  Span span;
  // What the sentence has in that place. Unset for an Extra.
  plan::Phrase phrase;

  // Whether the words are right, and a value does not fill its slot.
  bool isAboutValue() const { return kind == WrongValue || kind == BareWords || kind == BadTarget; }
};

struct Alignment {
  const DeclaredStep* step = nullptr;
  std::size_t wording = 0;
  int cost = 0;
  std::vector<Slip> slips;
};

// The best alignment over the step's wordings, or nothing if the line is not even near.
std::optional<Alignment> align(const DeclaredStep& step, Symbols line);

}  // namespace uit
