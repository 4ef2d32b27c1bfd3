// What the matcher sees of a line, and which runs of it can fill a parameter. Each kind of slot is a small finite
// automaton, so matching a line and proving that no line matches twice use the same rules.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <optional>
#include <string>

#include "compiler/plan/type.h"

namespace uit {

// Types that look alike in a line are one class. Unknown is a value with a mistake in it, and fits any slot.
enum class ValueClass : std::uint8_t { None, Text, Number, Bool, Duration, Target, List, Word, Unknown };

// The words that mean something inside a target or a duration.
// clang-format off
enum class Keyword : std::uint8_t {
  None, The, Role, Window, Main, Row, Item, Point, Comma, Starting, Containing, Where, Is, And, Id, Number, In, Beside, Unit,
  Text, Focused, Of, Class, Icon, Having,
  // `item` as release 0.1 read it, where only a path can follow.
  PathItem
};
// clang-format on

// A word, a value, or a bare number, which is both.
struct Symbol {
  // The normalised word. For a value of class Word, one of the words it may be.
  std::string word;
  Keyword keyword = Keyword::None;
  ValueClass value = ValueClass::None;
  // What the word meant in release 0.1.
  Keyword releasedKeyword = Keyword::None;

  static Symbol ofWord(std::string_view word);
  static Symbol ofValue(const plan::Type& type);
  bool is(std::string_view normalised) const { return value != ValueClass::Word && word == normalised; }
};

using Symbols = llvm::ArrayRef<Symbol>;

// A Word slot has no automaton: the trie has an edge for each of its words.
enum class Slot : std::uint8_t { None, Text, Number, Bool, Duration, Target, List, Any, Word };
Slot slotOf(const plan::Type& type);

// Where in a slot's value the reading is. A slot is entered at Start.
// clang-format off
enum class SlotState : std::uint8_t {
  Start, Complete, NeedsUnit, NeedsPart, AfterThe, AfterMain, AfterRole, AfterRow, AfterItem, NeedsName, Named,
  NeedsColumn, NeedsIs, NeedsCell, AfterCell, NeedsId, AfterId, NeedsNumber, NeedsX, NeedsComma, AfterPathItem,
  AfterFocused, AfterText, NeedsWords, AfterOf, NeedsClass, AfterClass, NeedsIcon, AfterIcon, AfterPart,
};
// clang-format on

std::optional<SlotState> advance(Slot slot, SlotState state, const Symbol& symbol);
bool isComplete(SlotState state);
// The length of each start of `symbols` that fills the slot, shortest first.
llvm::SmallVector<std::size_t, 8> fillings(Slot slot, Symbols symbols);
// Whether all of `symbols` fills the slot.
bool fillsSlot(Slot slot, Symbols symbols);
// One symbol of each class, and each keyword, that can be read in this state.
llvm::ArrayRef<const Symbol*> symbolsAfter(Slot slot, SlotState state);

}  // namespace uit
