#include "compiler/check/sentences.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/library.h"
#include "compiler/vocabulary/released_words.h"

namespace uit::check {
namespace {

void annotateCall(Context& context, const Sentence& sentence, const Match& match, const plan::Call& call) {
  const Run run = sentence.run;
  const auto rangeOf = [&](Span span) { return span.empty() ? Range() : run.slice(span).range(); };
  Span words{0, match.within.empty() ? run.size() : match.within.begin - 1};
  const bool startsWithCheck = call.step->kind == plan::Step::Check && sentence.position == Position::Statement;
  if (startsWithCheck) ++words.begin;
  if (match.negated) ++words.begin;
  if (match.directly) --words.end;
  const Range whole = sentence.throughout.empty() ? run.range() : run.range().to(sentence.throughout.range());
  Annotations::Call& note = context.unit.annotations.calls.emplace_back(Annotations::Call{
      whole, rangeOf(words), match.step, match.wording, {}, {rangeOf(match.within), call.within}, match.directly});
  for (std::size_t index = 0; index < call.arguments.size(); ++index)
    note.arguments.push_back({rangeOf(match.arguments[index]), call.arguments[index]});
}

ExprPtr expectDuration(Context& context, Run run, const std::string& what) {
  ExprPtr duration = expectValueFor(context, run, {what, {Type::Duration}});
  if (plan::isConstant(duration) && duration->value.get<Duration>() < Duration() && !context.unreachable)
    context.diagnostics.report(Code::BadValue, run.range(), "{} cannot be negative", what);
  return duration;
}

enum class Readings { Released, All };

// A project's sentences hide the standard ones.
llvm::SmallVector<Match, 2> findVisible(const Unit& unit, const Sentence& sentence, Readings readings) {
  const auto findIn = [&](const SentenceTrie& trie) {
    llvm::SmallVector<Match, 2> matches = findMatchesIn(trie, sentence);
    if (readings == Readings::Released) llvm::erase_if(matches, [](const Match& match) { return match.isNew; });
    return matches;
  };
  if (sentence.only) return findIn(sentence.only->sentencesAlone());
  llvm::SmallVector<Match, 2> matches = findIn(unit.sentences);
  if (unit.used) matches.append(findIn(*unit.used->trie));
  return matches.empty() ? findIn(unit.library.standardSentences()) : matches;
}

// The overlap proof leaves out the new words of targets, so an overlap through one of them shows only at its line.
void expectOneReading(Context& context, const Sentence& sentence, llvm::ArrayRef<Match> matches) {
  const auto isBroken = [](const Match& match) { return match.step->problem != nullptr; };
  if (matches.size() < 2 || llvm::any_of(matches, isBroken) || llvm::none_of(sentence.run.symbols, isNewKeyword))
    return;
  context.diagnostics
      .report(Code::AmbiguousSentence, sentence.run.range(), "this line can be read as {} and as {}",
              matches[0].step->id, matches[1].step->id)
      .note("give the target a name with `let`, and use that here");
}

}  // namespace

const Unit* takeQualifier(Context& context, Pieces& pieces) {
  std::size_t first = 0;
  for (const char* keyword : {"check", "not"}) {
    if (first < pieces.symbols.size() && pieces.symbols[first].is(keyword)) ++first;
  }
  // A name in Han characters takes several pieces.
  std::size_t colon = first + 1;
  while (colon < pieces.symbols.size() && !pieces.symbols[colon].is(":") &&
         pieces.pieces[colon].range.begin == pieces.pieces[colon - 1].range.end) {
    ++colon;
  }
  if (colon + 1 >= pieces.symbols.size() || !pieces.symbols[colon].is(":")) return nullptr;
  const Unit* named = context.unit.library.find(context.text(pieces.all().slice({first, colon}).range()));
  const auto isNamed = [&](const Unit::Use& use) { return use.unit == named; };
  if (!named || !(named->vocabulary.standard || named == &context.unit || llvm::any_of(context.unit.uses, isNamed)))
    return nullptr;
  pieces.pieces.erase(pieces.pieces.begin() + first, pieces.pieces.begin() + colon + 1);
  pieces.symbols.erase(pieces.symbols.begin() + first, pieces.symbols.begin() + colon + 1);
  return named;
}

std::optional<Sentence> splitThroughout(const Sentence& sentence) {
  const Run run = sentence.run;
  // A duration is one value, or a number and its unit.
  for (const std::size_t length : {1, 2}) {
    if (run.size() < length + 2) break;
    const std::size_t keyword = run.size() - length - 1;
    if (run.symbols[keyword].is("throughout") && fillsSlot(Slot::Duration, run.from(keyword + 1).symbols))
      return Sentence{run.slice({0, keyword}), sentence.position, sentence.only, run.from(keyword)};
  }
  return std::nullopt;
}

llvm::SmallVector<Match, 2> findMatchesIn(const SentenceTrie& trie, const Sentence& sentence) {
  llvm::SmallVector<Match, 2> matches;
  if (sentence.position != Position::Condition) {
    trie.match(sentence.position == Position::Value ? SentenceTrie::Reads : SentenceTrie::Statements,
               sentence.run.symbols, matches);
    return matches;
  }
  llvm::SmallVector<Symbol, 16> line{Symbol::ofWord("check")};
  line.append(sentence.run.symbols.begin(), sentence.run.symbols.end());
  trie.match(SentenceTrie::Statements, line, matches);
  llvm::erase_if(matches, [](const Match& match) { return match.step->kind != plan::Step::Check; });
  for (Match& match : matches) {
    const auto shift = [](Span& span) { span = span.empty() ? span : Span{span.begin - 1, span.end - 1}; };
    llvm::for_each(match.arguments, shift);
    shift(match.within);
  }
  return matches;
}

llvm::SmallVector<Match, 2> findMatches(const Context& context, const Sentence& sentence) {
  Sentence released = sentence;
  llvm::SmallVector<Symbol, 16> symbols;
  if (llvm::any_of(sentence.run.symbols, isNewKeyword)) {
    symbols.assign(sentence.run.symbols.begin(), sentence.run.symbols.end());
    for (Symbol& symbol : symbols) symbol.keyword = symbol.releasedKeyword;
    released.run.symbols = symbols;
  }
  llvm::SmallVector<Match, 2> matches = findVisible(context.unit, released, Readings::Released);
  if (!matches.empty() || (sentence.position != Position::Statement && fillsSlot(Slot::Target, released.run.symbols)))
    return matches;
  return findVisible(context.unit, sentence, Readings::All);
}

CheckedCall checkMatch(Context& context, const Sentence& sentence, llvm::ArrayRef<Match> matches) {
  // There are several matches only after an error: an overlap, or a value of unknown type.
  const Match* sound = llvm::find_if(matches, [](const Match& each) { return !each.step->problem; });
  const Match& match = sound == matches.end() ? matches.front() : *sound;
  const DeclaredStep& step = *match.step;
  if (matches.size() > 1 && sentence.run.hasMistake()) return {};
  expectOneReading(context, sentence, matches);
  CheckedCall checked{{.step = &step, .directly = match.directly}, match.negated};
  checked.call.arguments.reserve(step.parameters.size());
  for (int index = 0; index < std::ssize(step.parameters); ++index) {
    const Span span = match.arguments[index];
    const ExprPtr& fallback = step.parameters[index].fallback;
    checked.call.arguments.push_back(!span.empty()
                                         ? expectValueFor(context, sentence.run.slice(span), Place::of(step, index))
                                     : fallback ? fallback
                                                : mistake());
  }
  if (!match.within.empty())
    checked.call.within = expectDuration(context, sentence.run.slice(match.within), "a time limit");
  if (!sentence.throughout.empty())
    checked.call.throughout = expectDuration(context, sentence.throughout.from(1), "the time after `throughout`");
  if (context.unit.annotates) annotateCall(context, sentence, match, checked.call);
  context.calls.push_back({&step, sentence.run.range(), context.depth()});
  return checked;
}

}  // namespace uit::check
