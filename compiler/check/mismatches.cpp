// A line that matches no sentence gets one error, which names the likeliest mistake. The guesses come in order of how
// sure they are: the exact sentence in another place or vocabulary, then a bad suffix, then the nearest sentence.
#include <llvm/ADT/STLExtras.h>

#include "compiler/check/library.h"
#include "compiler/check/sentences.h"
#include "compiler/check/targets.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/source/unicode.h"
#include "compiler/vocabulary/alignment.h"

namespace uit::check {
namespace {

std::string withArticle(plan::Step::Kind kind) {
  return fmt::format("{} {}", kind == plan::Step::Act ? "an" : "a", kindWord(kind));
}

const char* placeOfKind(plan::Step::Kind kind) {
  switch (kind) {
    case plan::Step::Act: return "an act stands alone on its line";
    case plan::Step::Check: return "a check follows `check`, `if` or `while`";
    default: return "a read gives its value to a name: let NAME = …";
  }
}

// 0 if the run does not have the word.
std::size_t indexAfterLast(Run run, std::string_view word) {
  const auto last = llvm::find_if(llvm::reverse(run.symbols), [&](const Symbol& symbol) { return symbol.is(word); });
  return run.size() - (last - run.symbols.rbegin());
}

class MismatchReporter {
 public:
  MismatchReporter(Context& context, const Sentence& sentence)
      : context_(context), diagnostics_(context.diagnostics), sentence_(sentence), words_(sentence.run) {
    afterCheck_ = sentence.position == Position::Statement && words_.size() > 1 && words_.symbols[0].is("check");
    if (afterCheck_) words_ = words_.from(1);
    wanted_ = sentence.position == Position::Value                      ? plan::Step::Read
              : sentence.position == Position::Condition || afterCheck_ ? plan::Step::Check
                                                                        : plan::Step::Act;
    if (wanted_ == plan::Step::Check && words_.size() > 1 && words_.symbols[0].is("not")) words_ = words_.from(1);
  }

  void report() {
    if (reportOtherKind() || reportMissingUse() || reportThroughout() || reportSuffix()) return;
    std::vector<Candidate> candidates;
    if (diagnostics_.wantsSuggestions() && words_.size() <= 128) candidates = nearestSentences();
    if (candidates.empty() || !reportSlipInValue(candidates[0])) reportUnknown(candidates);
  }

 private:
  struct Candidate {
    Alignment alignment;
    Run run;
    bool inUse;
  };

  const DeclaredStep* stepMatching(Run run, Position position) const {
    const auto matches = findMatches(context_, {run, position, sentence_.only});
    return matches.empty() ? nullptr : matches[0].step;
  }

  bool reportOtherKind() {
    const DeclaredStep* step = stepMatching(words_, Position::Condition);
    for (const Position position : {Position::Statement, Position::Value})
      step = step ? step : stepMatching(words_, position);
    if (!step) return false;
    const Range range = sentence_.run.range();
    if (step->kind == plan::Step::Check && wanted_ == plan::Step::Act) {
      const std::uint32_t start = range.begin;
      diagnostics_.report(Code::MissingCheck, range, "this is a check, so it needs `check` before it")
          .offer("put `check` before it", {{start, start}, "check "});
      return true;
    }
    if (step->kind == wanted_) {
      if (!words_.symbols[0].is("check")) return false;
      diagnostics_.report(Code::WrongKind, words_.pieces[0].range, "a condition does not start with `check`")
          .replace({words_.pieces[0].range.begin, words_.pieces[1].range.begin}, "");
      return true;
    }
    diagnostics_
        .report(Code::WrongKind, words_.range(), "this is {}, not {}", withArticle(step->kind), withArticle(wanted_))
        .note(placeOfKind(step->kind));
    return true;
  }

  // Where a new `use` goes: after the last one, or after the vocabulary's name, or above the first statement.
  Edit useLine(const Unit& other) const {
    const std::string use = "use " + other.vocabulary.name;
    const std::string lineBreak(context_.file.lineBreak());
    const std::vector<syntax::Line>& lines = context_.unit.tree.lines;
    const auto last = llvm::find_if(llvm::reverse(lines),
                                    [](const syntax::Line& line) { return syntax::namesVocabulary(line.kind); });
    const std::uint32_t at = last == lines.rend() ? context_.file.start() : context_.file.lineRange(last->number).end;
    return {{at, at}, last == lines.rend() ? use + lineBreak + lineBreak : lineBreak + use};
  }

  bool reportMissingUse() {
    const Run run = sentence_.run;
    for (const Unit& other : context_.unit.library.units()) {
      if (sentence_.only || isInUse(other) || context_.unit.library.find(other.vocabulary.name) != &other) continue;
      const bool qualified =
          run.size() > 2 && run.symbols[0].is(normaliseWord(other.vocabulary.name)) && run.symbols[1].is(":");
      const auto matches = findMatchesIn(other.sentencesAlone(), {run.from(qualified ? 2 : 0), sentence_.position});
      if (matches.empty()) continue;
      const DeclaredStep& step = *matches[0].step;
      diagnostics_
          .report(Code::MissingUse, run.range(), "this sentence is in the vocabulary {}, which is not in use",
                  other.vocabulary.name)
          .note(step.id + " is declared here", step.file, step.wordingRanges[0])
          .offer("add `use " + other.vocabulary.name + "`", useLine(other));
      context_.unit.missingUses.push_back(&other);
      context_.unit.missingUse = std::make_shared<Diagnostic>(diagnostics_.all().back());
      return true;
    }
    return false;
  }

  // A line that is right up to its `throughout`.
  bool reportThroughout() {
    const Run run = sentence_.run;
    const std::size_t after = indexAfterLast(run, "throughout");
    if (after <= 1) return false;
    const Run before = run.slice({0, after - 1});
    const Run suffix = run.from(after - 1);
    const DeclaredStep* step = stepMatching(before, sentence_.position);
    const auto isWithin = [](const Symbol& symbol) { return symbol.is("within"); };
    if (!step) return reportBefore(before);
    if (step->kind != plan::Step::Check || sentence_.position != Position::Statement) {
      diagnostics_.report(Code::Misplaced, suffix.range(), "only a `check` line can end in `throughout`");
    } else if (splitThroughout(sentence_) || llvm::any_of(suffix.symbols, isWithin)) {
      diagnostics_.report(Code::Misplaced, suffix.range(), "a check takes `within` or `throughout`, not both")
          .note("to wait for something and then watch it, write two checks");
    } else {
      reportBareWords(context_, suffix.from(suffix.size() > 1 ? 1 : 0),
                      {"the time after `throughout`", {Type::Duration}});
    }
    return true;
  }

  // The mistake is in the words before a sound `throughout DURATION`.
  bool reportBefore(Run before) {
    if (!sentence_.throughout.empty() || !splitThroughout(sentence_)) return false;
    if (afterCheck_ && words_.pieces[0].value && words_.pieces.data() == &before.pieces.back()) {
      diagnostics_.report(Code::Misplaced, sentence_.run.from(before.size()).range(),
                          "a value does not change while it is checked, so `throughout` needs a check's sentence");
    } else {
      reportMismatch(context_, *splitThroughout(sentence_));
    }
    return true;
  }

  // Also takes a sound suffix off the words, since sentences are aligned without theirs.
  bool reportSuffix() {
    Run run = sentence_.run;
    const std::size_t after = indexAfterLast(run, "within");
    if (after > 1) {
      const bool sound = fillsSlot(Slot::Duration, run.from(after).symbols);
      if (!sound && stepMatching(run.slice({0, after - 1}), sentence_.position))
        return reportTimeLimit(run.from(after - 1));
      if (sound) run = run.slice({0, after - 1});
    }
    if (run.size() > 1 && run.symbols.back().is("directly")) {
      const Range suffix = run.pieces.back().range;
      run = run.slice({0, run.size() - 1});
      if (stepMatching(run, sentence_.position)) {
        diagnostics_
            .report(Code::NotDirect, suffix, "only a standard act that sends input to an element can end in `directly`")
            .replace({run.range().end, suffix.end}, "");
        return true;
      }
    }
    const std::size_t prefix = sentence_.run.size() - words_.size();
    if (run.size() > prefix) words_ = run.from(prefix);
    return false;
  }

  bool reportTimeLimit(Run suffix) {
    if (suffix.symbols.back().is("directly")) {
      diagnostics_.report(Code::NotDirect, suffix.pieces.back().range, "`directly` comes before `within`");
    } else {
      reportBareWords(context_, suffix.from(suffix.size() > 1 ? 1 : 0), {"a time limit", {Type::Duration}});
    }
    return true;
  }

  bool isInUse(const Unit& unit) const {
    return &unit == &context_.unit || unit.vocabulary.standard ||
           llvm::is_contained(context_.unit.vocabulary.uses, &unit.vocabulary);
  }

  // In a large vocabulary only the steps that share a word with the line are worth aligning.
  bool sharesWord(const DeclaredStep& step) const {
    return llvm::any_of(step.wordings, [&](const plan::Wording& wording) {
      return llvm::any_of(wording, [&](const plan::Phrase& phrase) {
        return llvm::any_of(words_.symbols, [word = normaliseWord(phrase.word)](const Symbol& symbol) {
          return !word.empty() && symbol.is(word);
        });
      });
    });
  }

  void addCandidates(const Unit& unit, std::vector<Candidate>& candidates) const {
    constexpr std::size_t mostAligned = 2000;
    constexpr int outOfPlaceCost = 7;
    if (sentence_.only && sentence_.only != &unit) return;
    std::size_t aligned = 0;
    for (const DeclaredStep& step : unit.steps) {
      if (unit.steps.size() > mostAligned && (!sharesWord(step) || ++aligned > mostAligned)) continue;
      // An act may start with the word "check".
      const bool ownsCheck = afterCheck_ && step.kind == plan::Step::Act && !step.wordings.empty() &&
                             normaliseWord(step.wordings[0][0].word) == "check";
      const Run run = ownsCheck ? sentence_.run : words_;
      std::optional<Alignment> alignment = align(step, run.symbols);
      if (!alignment) continue;
      const bool inPlace = isInUse(unit) && (step.kind == wanted_ || ownsCheck);
      alignment->cost += inPlace ? 0 : outOfPlaceCost;
      candidates.push_back({std::move(*alignment), run, inPlace});
    }
  }

  std::vector<Candidate> nearestSentences() const {
    std::vector<Candidate> candidates;
    if (context_.unit.vocabulary.name.empty()) addCandidates(context_.unit, candidates);
    for (const Library* library : {&context_.unit.library, &Library::standard()}) {
      for (const Unit& unit : library->units()) addCandidates(unit, candidates);
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) { return candidate.alignment.cost; });
    if (candidates.size() > 3) candidates.erase(candidates.begin() + 3, candidates.end());
    const int best = candidates.empty() ? 0 : candidates[0].alignment.cost;
    llvm::erase_if(candidates, [&](const Candidate& candidate) { return candidate.alignment.cost > best + 8; });
    return candidates;
  }

  // The words are those of a sentence, so the mistake is in a value.
  bool reportSlipInValue(const Candidate& best) {
    const std::vector<Slip>& slips = best.alignment.slips;
    if (!best.inUse || slips.empty() || !llvm::all_of(slips, [](const Slip& slip) { return slip.isAboutValue(); }))
      return false;
    const Run run = best.run.slice(slips[0].span);
    const Place place = Place::of(*best.alignment.step, slips[0].phrase.parameter);
    if (best.alignment.step->problem) {
      context_.calls.push_back({best.alignment.step, sentence_.run.range(), 0});
    } else if (slips[0].kind == Slip::BadTarget) {
      reportBadTarget(context_, run);
    } else if (slips[0].kind == Slip::BareWords) {
      reportBareWords(context_, run, place);
    } else if (const ExprPtr value = readValue(context_, run); !isMistake(value)) {
      reportWrongType(context_, value->type, run.range(), place);
    }
    return true;
  }

  // Only a slip of the finger and a missing article are safe to mend: any other word may turn the meaning.
  std::optional<Fix> mend(const Candidate& best) const {
    Fix fix;
    for (const Slip& slip : best.alignment.slips) {
      const std::string& word = slip.phrase.word;
      // What starts like no target is a sign that this is not the sentence meant.
      if (slip.kind == Slip::BadTarget && !advance(Slot::Target, SlotState::Start, best.run.symbols[slip.span.begin]))
        return std::nullopt;
      // It gets its own error once the words are right.
      if (slip.kind == Slip::BareWords || slip.kind == Slip::BadTarget) continue;
      if (slip.kind == Slip::Misspelt) {
        fix.edits.push_back({best.run.slice(slip.span).range(), word});
      } else if (slip.kind != Slip::Missing || word.empty() ||
                 llvm::is_contained(std::array{"not", "no", "never"}, normaliseWord(word))) {
        return std::nullopt;
      } else if (slip.span.begin == 0) {
        fix.edits.push_back({{best.run.range().begin, best.run.range().begin}, word + " "});
      } else {
        const std::uint32_t after = best.run.pieces[slip.span.begin - 1].range.end;
        fix.edits.push_back({{after, after}, (slip.phrase.spaceBefore ? " " : "") + word});
      }
      fix.isGuess |= slip.kind == Slip::Misspelt
                         ? !isSlipOfFinger(best.run.symbols[slip.span.begin].word, word)
                         : !llvm::is_contained(std::array{"the", "a", "an"}, normaliseWord(word));
      fix.title += fmt::format("{}{} `{}`", fix.title.empty() ? "" : ", and ",
                               slip.kind == Slip::Misspelt ? "write" : "add", word);
    }
    const bool apart =
        fix.edits.size() == 1 || (fix.edits.size() == 2 && fix.edits[0].range.end < fix.edits[1].range.begin);
    return apart && best.inUse ? std::optional(fix) : std::nullopt;
  }

  void reportUnknown(const std::vector<Candidate>& candidates) {
    const Run run = sentence_.run;
    Diagnostic& error =
        diagnostics_.report(Code::UnknownSentence, run.range(), "no {} has this sentence", kindWord(wanted_));
    if (wanted_ == plan::Step::Act && run.size() > 1 && misspelling(run.symbols[0].word, "check") &&
        stepMatching(run.from(1), Position::Condition)) {
      error.replace(run.pieces[0].range, "check", !isSlipOfFinger(run.symbols[0].word, "check"));
      return;
    }
    for (const Candidate& candidate : candidates) {
      const DeclaredStep& step = *candidate.alignment.step;
      const std::string lead = step.kind == plan::Step::Check && wanted_ != plan::Step::Check ? "check " : "";
      const bool standard = step.vocabulary->standard;
      error.note("did you mean: " + lead + spellSentence(step, candidate.alignment.wording),
                 standard ? nullptr : step.file, step.wordingRanges[candidate.alignment.wording]);
    }
    if (!candidates.empty() &&
        (candidates.size() == 1 || candidates[1].alignment.cost > candidates[0].alignment.cost)) {
      error.fix = mend(candidates[0]);
    }
    if (llvm::is_contained(std::array{"about", "alias", "choices", "provides"}, run.symbols[0].word)) {
      error.note("a clause comes before the first step of the body");
    }
  }

  Context& context_;
  Diagnostics& diagnostics_;
  const Sentence& sentence_;
  // The sentence without `check`, `not` and its suffixes.
  Run words_;
  bool afterCheck_ = false;
  plan::Step::Kind wanted_ = plan::Step::Act;
};

}  // namespace

void reportMismatch(Context& context, const Sentence& sentence) {
  const Unit& unit = context.unit;
  // One `use` that is missing or misspelt is one mistake, however many lines need it.
  if (unit.failedUse) {
    context.inherited = unit.failedUse;
  } else if (llvm::any_of(unit.missingUses, [&](const Unit* other) {
               return !findMatchesIn(other->sentencesAlone(), sentence).empty();
             })) {
    context.inherited = unit.missingUse;
  } else if (!sentence.run.hasMistake()) {
    MismatchReporter(context, sentence).report();
  }
}

}  // namespace uit::check
