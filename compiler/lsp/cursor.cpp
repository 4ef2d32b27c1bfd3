#include "compiler/lsp/cursor.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/library.h"
#include "compiler/lsp/occurrences.h"
#include "compiler/lsp/protocol.h"
#include "compiler/lsp/sentence_text.h"
#include "compiler/source/unicode.h"

namespace uit::lsp {
namespace {

using syntax::Line;

// The last of the lines that starts before the offset, if its block is still open there.
const Line* blockAround(llvm::ArrayRef<Line> lines, std::uint32_t offset) {
  const auto earlier = lines.take_while([&](const Line& line) { return line.range.end < offset; });
  if (earlier.empty()) return nullptr;
  const Line& last = earlier.back();
  const bool opens = !last.body.empty() || last.end != Range() || syntax::opensBlock(last.kind);
  return opens && (last.end == Range() || offset <= last.end.begin) ? &last : nullptr;
}

std::vector<Range> localsAt(const check::Unit& unit, const Line& outermost, std::uint32_t offset) {
  std::vector<Range> locals;
  const bool hasExamples = !outermost.body.empty() && outermost.body.back().kind == Line::Examples;
  for (const check::Annotations::Name& name : unit.annotations.names) {
    if (name.declares && contains(hasExamples ? extentOf(outermost.body.back()) : outermost.range, name.range))
      locals.push_back(name.range);
  }
  for (const Line* block = &outermost; block; block = blockAround(block->body, offset)) {
    if (block->kind == Line::For) locals.push_back(block->name);
    for (const Line& line : block->body) {
      if (line.kind == Line::Let && line.range.end < offset) locals.push_back(line.name);
    }
  }
  return locals;
}

bool isInBlockText(const check::Unit& unit, std::uint32_t lineStart) {
  bool found = false;
  forEachLine(unit.tree.lines,
              [&](const Line& line) { found |= line.range.begin < lineStart && lineStart <= line.range.end; });
  return found;
}

void addSentences(const check::Unit& unit, check::Position position, bool negated, std::vector<Continuation>& found) {
  for (const DeclaredStep& step : unit.steps) {
    const bool suits = position == check::Position::Value
                           ? step.kind == plan::Step::Read
                           : step.kind == plan::Step::Check ||
                                 (step.kind == plan::Step::Act && position == check::Position::Statement);
    if (!suits) continue;
    for (const plan::Wording& wording : step.wordings) {
      for (plan::Wording& phrases : variantsOf(wording)) {
        for (plan::Phrase& phrase : phrases) phrase.optionalPart = 0;
        phrases[0].spaceBefore = true;
        if (step.kind != plan::Step::Act) phrases[0].word = uncapitalised(phrases[0].word);
        if (step.kind == plan::Step::Check && negated) phrases.insert(phrases.begin(), {.word = "not"});
        if (step.kind == plan::Step::Check && position == check::Position::Statement)
          phrases.insert(phrases.begin(), {.word = "check"});
        found.push_back({&step, std::move(phrases)});
      }
    }
  }
}

}  // namespace

Cursor::Cursor(const check::Unit& unit, std::uint32_t offset) {
  const SourceFile& file = unit.file();
  const Range line = file.lineRange(file.lineOf(offset));
  std::vector<std::pair<Inside, std::uint32_t>> open{{Words, line.begin}};
  std::uint32_t first = line.begin;
  std::uint32_t wordStart = line.begin;
  for (std::uint32_t at = line.begin; at < offset;) {
    const auto [character, bytes] = decode(file.text().substr(at));
    const Inside now = open.back().first;
    const CharacterClass kind = classOf(character);
    const bool isQuote = character == '"' || character == U'“' || character == U'”';
    const bool inWord = kind == CharacterClass::Letter || kind == CharacterClass::Digit ||
                        kind == CharacterClass::Mark || character == '_' ||
                        (now == Words && (character == '-' || character == '\''));
    if (first == at && kind == CharacterClass::Space) first += bytes;
    const bool escapesNext = now == Text && character == '\\';
    const std::uint32_t start = std::exchange(at, at + bytes + (escapesNext ? 1 : 0));
    if (!inWord) wordStart = std::min(at, offset);
    if ((now == Nowhere && character == '`') || (now == Text && isQuote) || (now == Braces && character == '}')) {
      open.pop_back();
    } else if (now != Nowhere && (isQuote || character == '{' || (character == '`' && now != Text))) {
      open.emplace_back(isQuote ? Text : character == '{' ? Braces : Nowhere, start);
    }
  }
  inside = open.back().first;
  const std::uint32_t opener = open.back().second;
  typed = {inside == Text ? opener + decode(file.text().substr(opener)).bytes : wordStart, offset};
  before = {first, inside == Text ? opener : wordStart};
  const bool inComment =
      llvm::any_of(unit.tree.comments, [&](Range comment) { return comment.begin < offset && offset <= comment.end; });
  if (inComment || isInBlockText(unit, line.begin)) inside = Nowhere;
  const bool startsBlock = llvm::any_of(unit.tree.lines, [&](const Line& each) { return each.range.begin == first; });
  block = startsBlock ? nullptr : blockAround(unit.tree.lines, first);
  if (block) locals = localsAt(unit, *block, first);
}

std::vector<Continuation> sentencesAt(const check::Unit& unit, check::Position position, bool negated) {
  std::vector<Continuation> found;
  addSentences(unit, position, negated, found);
  for (const check::Unit::Use& use : unit.uses) addSentences(*use.unit, position, negated, found);
  for (const check::Unit& standard : check::Library::standard().units())
    addSentences(standard, position, negated, found);
  return found;
}

std::optional<SlotState> stateAfter(Slot slot, Symbols symbols) {
  std::optional<SlotState> state = SlotState::Start;
  for (const Symbol& symbol : symbols) state = state ? advance(slot, *state, symbol) : state;
  return state;
}

void follow(Continuation sentence, Symbols symbols, std::vector<Continuation>& found) {
  if (symbols.empty()) return found.push_back(std::move(sentence));
  if (sentence.next == sentence.phrases.size()) return;
  const plan::Phrase phrase = sentence.phrases[sentence.next++];
  if (phrase.parameter < 0) {
    if (symbols[0].is(normaliseWord(phrase.word))) follow(std::move(sentence), symbols.drop_front(), found);
    return;
  }
  const plan::Type& type = sentence.step->parameters[phrase.parameter].type;
  const Slot slot = slotOf(type);
  if (slot == Slot::Word &&
      llvm::any_of(*type.choices, [&](const std::string& word) { return symbols[0].is(normaliseWord(word)); }))
    return follow(std::move(sentence), symbols.drop_front(), found);
  for (const std::size_t length : fillings(slot, symbols)) follow(sentence, symbols.drop_front(length), found);
  const std::optional<SlotState> state = stateAfter(slot, symbols);
  if (state && state != SlotState::Complete)
    found.push_back({sentence.step, std::move(sentence.phrases), sentence.next - 1, *state});
}

}  // namespace uit::lsp
