#include "compiler/vocabulary/alignment.h"

#include <llvm/ADT/STLExtras.h>

#include <limits>

#include "common/model/invariant.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/source/unicode.h"

namespace uit {
namespace {

// Slips that people make often are cheap, so that they win over a far-fetched reading of the line.
constexpr int wrongValueCost = 3;
constexpr int misspeltCost = 4;
constexpr int bareWordsCost = 5;
constexpr int badTargetCost = 6;
constexpr int missingWordCost = 8;
constexpr int extraCost = 9;
constexpr int otherWordCost = 11;
constexpr int missingValueCost = 12;
constexpr int shapelessTargetCost = 13;

bool isBare(const Symbol& symbol) { return !symbol.word.empty() && symbol.value != ValueClass::Word; }

bool namesRole(Keyword keyword) {
  return keyword == Keyword::Role || keyword == Keyword::Window || keyword == Keyword::Main ||
         keyword == Keyword::Row || keyword == Keyword::Item || keyword == Keyword::Point;
}

// The edit distance between a line and one variant of a sentence, in which a parameter may take a run of symbols.
class Aligner {
 public:
  Aligner(const DeclaredStep& step, const plan::Wording& phrases, Symbols line)
      : step_(step), phrases_(phrases), line_(line), cells_((phrases.size() + 1) * (line.size() + 1)) {
    cell(0, 0).cost = 0;
    for (phrase_ = 0; phrase_ <= phrases.size(); ++phrase_) {
      const std::string word = phrase_ < phrases.size() ? normaliseWord(phrases[phrase_].word) : "";
      for (symbol_ = 0; symbol_ <= line.size(); ++symbol_) leaveCell(word);
    }
  }

  std::optional<Alignment> result() {
    Alignment alignment{.step = &step_, .cost = cell(phrases_.size(), line_.size()).cost};
    int wordsFound = 0;
    std::size_t symbol = line_.size();
    for (std::size_t phrase = phrases_.size(); phrase > 0 || symbol > 0;) {
      const Cell& arrival = cell(phrase, symbol);
      UIT_INVARIANT(arrival.cost != std::numeric_limits<int>::max(),
                    "the cheapest way leads back through cells that were reached");
      const bool extra = arrival.slip == Slip::Extra;
      if (!extra) --phrase;
      if (arrival.slip) {
        alignment.slips.push_back(
            {*arrival.slip, {symbol - arrival.taken, symbol}, extra ? plan::Phrase() : phrases_[phrase]});
      }
      const bool isRecognised = !arrival.slip || arrival.slip == Slip::Misspelt;
      if (!extra && phrases_[phrase].parameter < 0 && isRecognised) ++wordsFound;
      symbol -= arrival.taken;
    }
    std::ranges::reverse(alignment.slips);
    const auto wordSlips = llvm::count_if(
        alignment.slips, [](const Slip& slip) { return !slip.isAboutValue() && slip.kind != Slip::Misspelt; });
    const bool valuesAgree = alignment.slips.size() == 1 && phrases_.size() > 2;
    const bool onlyWords = llvm::none_of(alignment.slips, [](const Slip& slip) { return slip.isAboutValue(); });
    if (wordSlips > 0 && wordSlips >= wordsFound + (onlyWords ? 1 : 0) && !valuesAgree) return std::nullopt;
    return wordsFound > 0 || valuesAgree ? std::optional(alignment) : std::nullopt;
  }

 private:
  struct Cell {
    int cost = std::numeric_limits<int>::max();
    std::size_t taken = 0;
    std::optional<Slip::Kind> slip;
  };

  Cell& cell(std::size_t phrase, std::size_t symbol) { return cells_[phrase * (line_.size() + 1) + symbol]; }

  void move(std::size_t taken, int cost = 0, std::optional<Slip::Kind> slip = {}) {
    Cell& next = cell(slip == Slip::Extra ? phrase_ : phrase_ + 1, symbol_ + taken);
    cost += cell(phrase_, symbol_).cost;
    if (cost < next.cost) next = {cost, taken, slip};
  }

  void leaveCell(const std::string& word) {
    const Symbols rest = line_.drop_front(symbol_);
    if (!rest.empty()) move(1, extraCost, Slip::Extra);
    if (phrase_ == phrases_.size()) return;
    const int parameter = phrases_[phrase_].parameter;
    move(0, parameter < 0 ? missingWordCost : missingValueCost, Slip::Missing);
    if (rest.empty()) return;
    if (parameter >= 0) return takeValue(step_.parameters[parameter].type, rest);
    if (rest[0].is(word)) return move(1);
    if (!isBare(rest[0])) return;
    misspelling(rest[0].word, word) ? move(1, misspeltCost, Slip::Misspelt) : move(1, otherWordCost, Slip::OtherWord);
  }

  void takeValue(const plan::Type& type, Symbols rest) {
    const Slot slot = slotOf(type);
    for (const std::size_t length : fillings(slot, rest)) move(length);
    if (slot == Slot::Word &&
        llvm::any_of(*type.choices, [&](const auto& choice) { return normaliseWord(choice) == rest[0].word; })) {
      move(1);
    }
    if (slot == Slot::Target) return takeBadTarget(rest);
    if (rest[0].value != ValueClass::None) move(1, wrongValueCost, Slip::WrongValue);
    if (!fillings(Slot::Duration, rest).empty() && isBare(rest[0])) move(2, wrongValueCost, Slip::WrongValue);
    const std::size_t longest = slot == Slot::Text || slot == Slot::Any ? rest.size() : slot == Slot::Duration ? 2 : 1;
    bool hidesTarget = false;
    for (std::size_t length = 1; length <= std::min(longest, rest.size()) && isBare(rest[length - 1]); ++length) {
      hidesTarget = hidesTarget || (length > 1 && rest[length - 1].keyword == Keyword::Role);
      move(length, bareWordsCost + static_cast<int>(length) + (hidesTarget ? badTargetCost : 0), Slip::BareWords);
    }
  }

  void takeBadTarget(Symbols rest) {
    bool shaped = false;
    int bareWords = 0;
    for (std::size_t length = 1; length <= rest.size(); ++length) {
      const Symbol& last = rest[length - 1];
      shaped = shaped || !isBare(last) || namesRole(last.keyword);
      if (isBare(last) && last.keyword == Keyword::None) ++bareWords;
      move(length, (shaped ? badTargetCost : shapelessTargetCost) + 2 * bareWords, Slip::BadTarget);
    }
  }

  const DeclaredStep& step_;
  const plan::Wording& phrases_;
  Symbols line_;
  std::vector<Cell> cells_;
  std::size_t phrase_ = 0;
  std::size_t symbol_ = 0;
};

}  // namespace

std::optional<Alignment> align(const DeclaredStep& step, Symbols line) {
  std::optional<Alignment> best;
  for (std::size_t wording = 0; wording < step.wordings.size(); ++wording) {
    for (const plan::Wording& variant : variantsOf(step.wordings[wording])) {
      std::optional<Alignment> alignment = Aligner(step, variant, line).result();
      if (!alignment || (best && best->cost <= alignment->cost)) continue;
      best = std::move(alignment);
      best->wording = wording;
    }
  }
  return best;
}

}  // namespace uit
