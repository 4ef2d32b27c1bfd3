// Where the cursor stands in a line that is still being typed, and so may not parse.
#pragma once

#include "compiler/check/sentences.h"

namespace uit::lsp {

struct Cursor {
  // Words is outside any quotes and braces. Nowhere is in a comment or in raw text.
  enum Inside { Words, Text, Braces, Nowhere };

  Cursor(const check::Unit& unit, std::uint32_t offset);

  Inside inside = Words;
  // From the line's first character to the word or the text that is being typed.
  Range before;
  // That word, or the inside of that text, up to the cursor.
  Range typed;
  // The top-level block that holds the line, if one does.
  const syntax::Line* block = nullptr;
  // The parameters, variables and columns that the line can see.
  std::vector<Range> locals;
};

// A way in which the start of a sentence can go on.
struct Continuation {
  const DeclaredStep* step;
  // One choice of its optional parts, after any `check` and `not`.
  plan::Wording phrases;
  // The first phrase that is not complete yet.
  std::size_t next = 0;
  // How far the value of that phrase is, if it is a parameter.
  SlotState state = SlotState::Start;
};

// Each sentence that the unit could use in this position, from its start.
std::vector<Continuation> sentencesAt(const check::Unit& unit, check::Position position, bool negated);
// How far a value for the slot is after these symbols. Nothing if no value starts with them.
std::optional<SlotState> stateAfter(Slot slot, Symbols symbols);
// Each way in which the sentence can have started with these symbols.
void follow(Continuation sentence, Symbols symbols, std::vector<Continuation>& found);

}  // namespace uit::lsp
