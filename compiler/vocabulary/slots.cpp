#include "compiler/vocabulary/slots.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

#include "compiler/source/unicode.h"
#include "compiler/vocabulary/released_words.h"

namespace uit {
namespace {

using plan::Type;
using enum SlotState;

const std::vector<std::pair<std::string_view, Keyword>>& keywordList() {
  static const std::vector<std::pair<std::string_view, Keyword>> list = [] {
    std::vector<std::pair<std::string_view, Keyword>> words{
        {"the", Keyword::The},     {"main", Keyword::Main},         {"row", Keyword::Row},
        {"item", Keyword::Item},   {"point", Keyword::Point},       {",", Keyword::Comma},
        {"is", Keyword::Is},       {"starting", Keyword::Starting}, {"containing", Keyword::Containing},
        {"and", Keyword::And},     {"where", Keyword::Where},       {"number", Keyword::Number},
        {"id", Keyword::Id},       {"beside", Keyword::Beside},     {"in", Keyword::In},
        {"s", Keyword::Unit},      {"ms", Keyword::Unit},           {"min", Keyword::Unit},
        {"text", Keyword::Text},   {"focused", Keyword::Focused},   {"of", Keyword::Of},
        {"class", Keyword::Class}, {"icon", Keyword::Icon},         {"having", Keyword::Having}};
#define UIT_ROLE(enumerator, word) \
  words.emplace_back(#word, Role::enumerator == Role::Window ? Keyword::Window : Keyword::Role);
    UIT_NAMED_ROLES(UIT_ROLE)
#undef UIT_ROLE
    return words;
  }();
  return list;
}

bool holds(const Symbol& symbol, ValueClass value) {
  return symbol.value == value || symbol.value == ValueClass::Unknown;
}

std::optional<SlotState> when(bool condition, SlotState next) { return condition ? std::optional(next) : std::nullopt; }

std::optional<SlotState> startRole(const Symbol& symbol) {
  switch (symbol.keyword) {
    case Keyword::Role:
    case Keyword::Window: return AfterRole;
    case Keyword::Main: return AfterMain;
    case Keyword::Row: return AfterRow;
    case Keyword::Item: return AfterItem;
    case Keyword::PathItem: return AfterPathItem;
    default: return std::nullopt;
  }
}

std::optional<SlotState> startPart(const Symbol& symbol) {
  if (symbol.keyword == Keyword::Text) return AfterText;
  return symbol.keyword == Keyword::Focused ? AfterFocused : startRole(symbol);
}

bool startsLooseName(const Symbol& symbol) {
  return symbol.keyword == Keyword::Starting || symbol.keyword == Keyword::Containing;
}

// Each complete state of a part may go on as the ones after it here do.
std::optional<SlotState> continuePart(SlotState state, const Symbol& symbol) {
  const Keyword keyword = symbol.keyword;
  const bool takesName = state == AfterRole || state == AfterItem;
  if (takesName && startsLooseName(symbol)) return NeedsName;
  if ((takesName || state == AfterPathItem) && holds(symbol, ValueClass::Text)) return Named;
  if ((state == AfterRow && keyword == Keyword::Where) || (state == AfterCell && keyword == Keyword::And))
    return NeedsColumn;
  const bool takesId = state != AfterPart && state != AfterId;
  const bool takesIcon = takesId && state != AfterIcon;
  if (takesIcon && state != AfterClass && keyword == Keyword::Of) return AfterOf;
  if (takesIcon && keyword == Keyword::Icon) return NeedsIcon;
  if (takesId && keyword == Keyword::Id) return NeedsId;
  if (state != AfterPart && keyword == Keyword::Number) return NeedsNumber;
  return when(keyword == Keyword::In || keyword == Keyword::Beside || keyword == Keyword::Having, NeedsPart);
}

std::optional<SlotState> advanceTarget(SlotState state, const Symbol& symbol) {
  switch (state) {
    case Start:
    case NeedsPart:
      if (holds(symbol, ValueClass::Target)) return AfterPart;
      if (symbol.keyword == Keyword::The) return AfterThe;
      return symbol.keyword == Keyword::Point ? NeedsX : startPart(symbol);
    case AfterThe: return startPart(symbol);
    case AfterFocused: return startRole(symbol);
    case AfterText: return startsLooseName(symbol) ? NeedsWords : when(holds(symbol, ValueClass::Text), AfterId);
    case AfterOf: return when(symbol.keyword == Keyword::Class, NeedsClass);
    case NeedsClass: return when(holds(symbol, ValueClass::Text), AfterClass);
    case NeedsIcon: return when(holds(symbol, ValueClass::Text), AfterIcon);
    case AfterMain: return when(symbol.keyword == Keyword::Window, Named);
    case NeedsName: return when(holds(symbol, ValueClass::Text), Named);
    case NeedsColumn: return when(holds(symbol, ValueClass::Text), NeedsIs);
    case NeedsIs: return when(symbol.keyword == Keyword::Is, NeedsCell);
    case NeedsCell: return when(holds(symbol, ValueClass::Text), AfterCell);
    case NeedsWords:
    case NeedsId: return when(holds(symbol, ValueClass::Text), AfterId);
    case NeedsNumber: return when(holds(symbol, ValueClass::Number), AfterPart);
    case NeedsX: return when(holds(symbol, ValueClass::Number), NeedsComma);
    case NeedsComma: return when(symbol.keyword == Keyword::Comma, NeedsNumber);
    default: return continuePart(state, symbol);
  }
}

}  // namespace

Symbol Symbol::ofWord(std::string_view word) {
  static const llvm::StringMap<std::pair<Keyword, Keyword>> keywords = [] {
    llvm::StringMap<std::pair<Keyword, Keyword>> map;
    for (const auto& [text, keyword] : keywordList()) map[text] = {keyword, releasedKeywordOf(text, keyword)};
    return map;
  }();
  Symbol symbol{.word = normaliseWord(word)};
  std::tie(symbol.keyword, symbol.releasedKeyword) = keywords.lookup(symbol.word);
  const bool isNumber = llvm::isDigit(word.back()) && (llvm::isDigit(word.front()) || symbol.word[0] == '-');
  if (isNumber) symbol.value = ValueClass::Number;
  return symbol;
}

Symbol Symbol::ofValue(const Type& type) {
  switch (slotOf(type)) {
    case Slot::Text: return {.value = ValueClass::Text};
    case Slot::Number: return {.value = ValueClass::Number};
    case Slot::Bool: return {.value = ValueClass::Bool};
    case Slot::Duration: return {.value = ValueClass::Duration};
    case Slot::Target: return {.value = ValueClass::Target};
    case Slot::List: return {.value = ValueClass::List};
    case Slot::Word: return {.word = normaliseWord(type.choices->front()), .value = ValueClass::Word};
    // A value of type any goes as text would, to the slots that its type then has to suit.
    default: return {.value = type.isError() ? ValueClass::Unknown : ValueClass::Text};
  }
}

Slot slotOf(const Type& type) {
  if (type.isError()) return Slot::Any;
  if (type.isList()) return Slot::List;
  switch (type.kind) {
    case Type::Int:
    case Type::Number: return Slot::Number;
    case Type::Bool: return Slot::Bool;
    case Type::Duration: return Slot::Duration;
    case Type::Target: return Slot::Target;
    case Type::WordOf: return Slot::Word;
    case Type::Any: return Slot::Any;
    default: return Slot::Text;
  }
}

std::optional<SlotState> advance(Slot slot, SlotState state, const Symbol& symbol) {
  if (slot == Slot::Target) return advanceTarget(state, symbol);
  if (state != Start) return when(state == NeedsUnit && symbol.keyword == Keyword::Unit, Complete);
  const bool text = holds(symbol, ValueClass::Text);
  const bool number = holds(symbol, ValueClass::Number);
  const bool truth = holds(symbol, ValueClass::Bool);
  const bool list = holds(symbol, ValueClass::List);
  switch (slot) {
    case Slot::Text: return when(text, Complete);
    case Slot::Number: return when(number, Complete);
    case Slot::Bool: return when(truth, Complete);
    case Slot::List: return when(list, Complete);
    case Slot::Any: return when(text || number || truth || list, Complete);
    case Slot::Duration: return holds(symbol, ValueClass::Duration) ? Complete : when(number, NeedsUnit);
    default: return when(symbol.value == ValueClass::Unknown, Complete);
  }
}

bool isComplete(SlotState state) {
  return state == Complete || state == AfterRole || state == AfterRow || state == AfterItem || state == Named ||
         state == AfterCell || state == AfterId || state == AfterPart || state == AfterPathItem ||
         state == AfterClass || state == AfterIcon;
}

llvm::SmallVector<std::size_t, 8> fillings(Slot slot, Symbols symbols) {
  llvm::SmallVector<std::size_t, 8> lengths;
  std::optional<SlotState> state = Start;
  for (std::size_t read = 0; read < symbols.size() && (state = advance(slot, *state, symbols[read])); ++read) {
    if (isComplete(*state)) lengths.push_back(read + 1);
  }
  return lengths;
}

bool fillsSlot(Slot slot, Symbols symbols) { return llvm::is_contained(fillings(slot, symbols), symbols.size()); }

llvm::ArrayRef<const Symbol*> symbolsAfter(Slot slot, SlotState state) {
  constexpr int slots = static_cast<int>(Slot::Word) + 1;
  constexpr int states = static_cast<int>(AfterPart) + 1;
  static const std::vector<Symbol> alphabet = [] {
    std::vector<Symbol> symbols;
    for (const Type::Kind kind : {Type::Text, Type::Int, Type::Bool, Type::Duration, Type::Target}) {
      symbols.push_back(Symbol::ofValue({kind}));
    }
    symbols.push_back({.value = ValueClass::List});
    // First among the roles, as a witness takes the first that fits and this one suits every step.
    symbols.push_back(Symbol::ofWord("element"));
    for (const auto& [word, keyword] : keywordList()) symbols.push_back(Symbol::ofWord(word));
    return symbols;
  }();
  static const auto table = [] {
    std::vector<std::vector<const Symbol*>> rows(std::size_t{slots} * states);
    for (int index = 0; index < slots * states; ++index) {
      for (const Symbol& symbol : alphabet) {
        if (advance(static_cast<Slot>(index / states), static_cast<SlotState>(index % states), symbol))
          rows[index].push_back(&symbol);
      }
    }
    return rows;
  }();
  return table[static_cast<int>(slot) * states + static_cast<int>(state)];
}

}  // namespace uit
