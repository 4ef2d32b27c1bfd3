#include "compiler/check/values.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include "compiler/check/expressions.h"
#include "compiler/check/targets.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

ExprPtr checkBrackets(Context& context, const Node& brackets) {
  const Pieces inside(context, brackets.children());
  std::vector<ExprPtr> elements;
  for (Run rest = inside.all(); !rest.empty();) {
    // The comma of `point 1, 2` belongs to its target.
    const auto lengths = fillings(Slot::Target, rest.symbols);
    std::size_t end = lengths.empty() ? 0 : lengths.back();
    while (end < rest.size() && rest.symbols[end].keyword != Keyword::Comma) ++end;
    if (end == 0) {
      context.diagnostics.report(Code::Syntax, rest.pieces[0].range, "a value is missing before this comma");
      return mistake();
    }
    elements.push_back(expectValue(context, rest.slice({0, end})));
    if (isMistake(elements.back())) return mistake();
    rest = rest.from(std::min(end + 1, rest.size()));
  }
  return checkList(context, brackets.range, std::move(elements));
}

ExprPtr joinPath(Context& context, const Piece& head, const Piece& tail) {
  const Place place{"a part of a path", {Type::Path}};
  return context.apply(
      head.range.to(tail.range), plan::Operation::add, place.type,
      {convert(context, head.value, head.range, place), convert(context, tail.value, tail.range, place)});
}

bool canBeInPath(const Symbol& symbol) {
  return symbol.value == ValueClass::Text || symbol.value == ValueClass::Unknown;
}

std::string quotedForm(std::string_view words, const Type& type) {
  llvm::SmallVector<llvm::StringRef> parts{words};
  if (type.is(Type::Path)) {
    parts.clear();
    llvm::StringRef(words).split(parts, '>');
  }
  std::string quoted;
  for (llvm::StringRef part : parts) {
    part = part.trim();
    for (const auto& [open, close] : {std::pair("'", "'"), std::pair("‘", "’")}) {
      if (llvm::StringRef inside = part; inside.consume_front(open) && inside.consume_back(close)) part = inside;
    }
    quoted += (quoted.empty() ? "" : " > ") + spellText(part);
  }
  return quoted;
}

void reportBareDuration(Context& context, Run run, const Place& place) {
  Diagnostic& error = context.diagnostics.report(
      Code::WrongType, run.range(), "{} is not a duration, such as 500 ms, 2 s or 1 min", context.quote(run.range()));
  place.noteOn(error);
  const char* unit = llvm::StringSwitch<const char*>(run.symbols.back().word)
                         .Cases("sec", "secs", "second", "seconds", "s")
                         .Cases("mins", "minute", "minutes", "min")
                         .Cases("msec", "millisecond", "milliseconds", "ms")
                         .Default(nullptr);
  if (unit && run.size() == 2) error.replace(run.pieces[1].range, unit);
}

}  // namespace

bool Run::hasMistake() const {
  return llvm::any_of(symbols, [](const Symbol& symbol) { return symbol.value == ValueClass::Unknown; });
}

Pieces::Pieces(Context& context, Atoms atoms) {
  for (const Node& atom : atoms) {
    Piece piece{atom.range, nullptr};
    const bool isWord = atom.kind == Node::Word || atom.kind == Node::Symbol;
    if (!isWord)
      piece.value = atom.kind == Node::Brackets ? checkBrackets(context, atom) : checkExpression(context, atom);
    Symbol symbol = isWord || atom.kind == Node::Number ? Symbol::ofWord(context.text(atom.range))
                                                        : Symbol::ofValue(piece.value->type);
    // A word may read as a number once an invisible letter is dropped, but it has no value.
    if (isWord) symbol.value = ValueClass::None;
    const std::size_t count = symbols.size();
    if (count >= 2 && canBeInPath(symbol) && symbols.back().is(">") && canBeInPath(symbols[count - 2])) {
      const Piece head = pieces[count - 2];
      piece = {head.range.to(piece.range), joinPath(context, head, piece)};
      symbol = Symbol::ofValue(piece.value->type);
      pieces.pop_back_n(2);
      symbols.pop_back_n(2);
    }
    pieces.push_back(std::move(piece));
    symbols.push_back(std::move(symbol));
  }
}

ExprPtr readValue(Context& context, Run run) {
  if (run.size() == 1 && run.pieces[0].value) return run.pieces[0].value;
  if (fillsSlot(Slot::Duration, run.symbols)) {
    return checkDuration(context, run.pieces[0].value, run.pieces[1].range, run.range());
  }
  return fillsSlot(Slot::Target, run.symbols) ? checkTarget(context, run) : nullptr;
}

ExprPtr expectValue(Context& context, Run run) {
  if (ExprPtr value = readValue(context, run)) return value;
  if (run.size() == 1 && (run.symbols[0].is("true") || run.symbols[0].is("false"))) {
    return plan::constant(run.symbols[0].is("true"), {Type::Bool});
  }
  if (run.hasMistake()) return mistake();
  const bool startsTarget =
      run.symbols[0].keyword != Keyword::The && advance(Slot::Target, SlotState::Start, run.symbols[0]);
  const bool allBare = llvm::none_of(run.symbols, [](const Symbol& symbol) { return symbol.word.empty(); });
  const bool isSum = llvm::any_of(run.symbols, [](const Symbol& symbol) {
    return symbol.is("+") || symbol.is("-") || symbol.is("*") || symbol.is("/");
  });
  if (startsTarget || (run.size() > 1 && run.symbols[0].keyword == Keyword::The &&
                       advance(Slot::Target, SlotState::AfterThe, run.symbols[1]))) {
    reportBadTarget(context, run);
  } else if (allBare && !isSum) {
    reportBareWords(context, run, {"this", {Type::Text}});
  } else {
    context.diagnostics.report(Code::BadValue, run.range(), "this is not one value")
        .note("a sum goes in braces, as in {count + 1}; the values of a list have commas between them");
  }
  return mistake();
}

ExprPtr expectValueFor(Context& context, Run run, const Place& place) {
  if (place.type.is(Type::WordOf) && run.size() == 1 && !run.symbols[0].word.empty() &&
      run.symbols[0].value != ValueClass::Word) {
    const auto choice = llvm::find_if(
        *place.type.choices, [&](const std::string& each) { return normaliseWord(each) == run.symbols[0].word; });
    if (choice != place.type.choices->end()) return plan::constant(*choice, place.type);
    reportBadChoice(context, context.text(run.range()), run.range(), place);
    return mistake();
  }
  return convert(context, expectValue(context, run), run.range(), place);
}

void reportBareWords(Context& context, Run run, const Place& place) {
  const Range range = run.range();
  const std::string words = context.quote(range);
  const bool isBool = place.type.is(Type::Bool) && (run.symbols[0].is("true") || run.symbols[0].is("false"));
  const Slot slot = slotOf(place.type);
  if (isBool || (slot != Slot::Word && context.find(context.nameAt(range)))) {
    context.diagnostics.report(Code::UnquotedValue, range, "{} needs braces to be a value", words)
        .replace(range, "{" + words + "}");
  } else if (slot == Slot::Word) {
    reportBadChoice(context, context.text(range), range, place);
  } else if (slot == Slot::Duration) {
    reportBareDuration(context, run, place);
  } else if (slot == Slot::Text || slot == Slot::Any) {
    Diagnostic& error =
        context.diagnostics.report(Code::UnquotedValue, range, "{} needs double quotes to be text", words);
    // Quotes around a target would make a line that compiles, and does something else.
    const auto isRole = [](const Symbol& symbol) { return symbol.keyword == Keyword::Role; };
    if (llvm::none_of(run.symbols.drop_front(), isRole))
      error.replace(range, quotedForm(context.text(range), place.type));
    place.noteOn(error);
  } else {
    place.noteOn(context.diagnostics.report(Code::WrongType, range, "{} is a word, but {} is {}", words, place.name,
                                            describe(place.type)));
  }
}

}  // namespace uit::check
