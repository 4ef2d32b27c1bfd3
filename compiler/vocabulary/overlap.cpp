#include "compiler/vocabulary/overlap.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "compiler/vocabulary/released_words.h"

namespace uit {
namespace {

using State = SentenceTrie::State;
using Ending = SentenceTrie::Ending;

std::string exampleOf(const Symbol& symbol) {
  if (!symbol.word.empty()) return symbol.word;
  switch (symbol.value) {
    case ValueClass::Number: return "1";
    case ValueClass::Bool: return "{true}";
    case ValueClass::Duration: return "1 s";
    case ValueClass::Target: return "the element";
    case ValueClass::List: return "[]";
    default: return "\"a\"";
  }
}

class OverlapSearch {
 public:
  void searchFrom(State one, State other) {
    std::size_t next = pairs_.size();
    pairs_.push_back({one, other, one != other, next, {}});
    for (; next < pairs_.size(); ++next) {
      if (pairs_[next].parted) collect(next);
      if (!pairs_[next].parted && hasOneReadingLeft(pairs_[next].one)) continue;
      forEachSymbol(pairs_[next].one, pairs_[next].other, [&](const Symbol& symbol) { follow(next, symbol); });
    }
  }

  std::vector<Overlap> overlaps;

 private:
  struct Pair {
    State one;
    State other;
    // The two paths have differed somewhere, so they are two readings even if they meet again.
    bool parted;
    std::size_t parent;
    Symbol symbol;
  };
  using Visit = llvm::function_ref<void(const Symbol&)>;

  // Only one value of one line can follow, as after most steps' `within`.
  static bool hasOneReadingLeft(State state) {
    if (!state.atNode() || !state.node->words.empty() || state.node->slots.size() != 1) return false;
    const SentenceTrie::Node& last = *state.node->slots.front();
    return last.words.empty() && last.slots.empty() && last.endings.size() == 1;
  }

  // The symbols that can go on from inside a value, or start one.
  static void forEachValueSymbol(State state, Visit visit) {
    if (!state.atNode()) {
      for (const Symbol* symbol : symbolsAfter(state.node->slot, state.inside)) visit(*symbol);
      return;
    }
    for (const SentenceTrie::Node* next : state.node->slots) forEachValueSymbol({next, SlotState::Start}, visit);
  }

  // Bare numbers are words that also fill a slot. In the order of the edges they lie between "-" and ":".
  static void forEachNumberWord(State state, Visit visit) {
    if (!state.atNode()) return;
    const auto& words = state.node->words;
    for (const auto& edge : llvm::make_range(words.lower_bound("-"), words.lower_bound(":")))
      visit(Symbol::ofWord(edge.first));
  }

  // Every symbol that both states can read is among these, or acts like one of them.
  static void forEachSymbol(State one, State other, Visit visit) {
    if (one.atNode() && other.atNode()) {
      const auto& fewer = one.node->words.size() < other.node->words.size() ? one.node->words : other.node->words;
      for (auto edge = fewer.begin(); edge != fewer.end(); edge = fewer.upper_bound(edge->first))
        visit(Symbol::ofWord(edge->first));
    }
    forEachValueSymbol(one, visit);
    if (one == other) return;
    forEachValueSymbol(other, visit);
    if (!other.atNode() || !other.node->slots.empty()) forEachNumberWord(one, visit);
    if (!one.atNode() || !one.node->slots.empty()) forEachNumberWord(other, visit);
  }

  void follow(std::size_t index, const Symbol& symbol) {
    if (isNewKeyword(symbol)) return follow(index, asReleased(symbol));
    const Pair& from = pairs_[index];
    SentenceTrie::forEachNext(from.one, symbol, [&](State one) {
      SentenceTrie::forEachNext(from.other, symbol, [&](State other) {
        const bool parted = from.parted || one != other;
        const auto [low, high] = std::minmax(one, other);
        const unsigned rest = static_cast<unsigned>(low.inside) << 9 | static_cast<unsigned>(high.inside) << 1 | parted;
        if (!seen_.insert({low.node, high.node, rest}).second) return;
        pairs_.push_back({one, other, parted, index, symbol});
        if (!parted && one.atNode()) collect(pairs_.size() - 1);
      });
    });
  }

  std::string witnessOf(std::size_t index) const {
    std::vector<std::string> words;
    for (; pairs_[index].parent != index; index = pairs_[index].parent)
      words.push_back(exampleOf(pairs_[index].symbol));
    std::string line = llvm::join(llvm::reverse(words), " ");
    if (!line.empty() && !line.starts_with("check ")) line[0] = llvm::toUpper(line[0]);
    return line;
  }

  // Pairs each ending with the first on the other side, not with all, which a file of equal sentences would make slow.
  void collect(std::size_t index) {
    const Pair& pair = pairs_[index];
    if (!pair.one.atNode() || !pair.other.atNode()) return;
    const auto pairUp = [&](const std::vector<Ending>& some, const std::vector<Ending>& others, bool isNew) {
      const auto counts = [&](const Ending& ending) { return !ending.step->problem && ending.isNew == isNew; };
      const auto first = llvm::find_if(others, counts);
      if (first == others.end()) return;
      for (const Ending& ending : some) {
        if (!counts(ending) || (&ending == &*first && !pair.parted)) continue;
        const auto [low, high] = std::minmax(ending.step, first->step);
        if (reported_.insert({low, high}).second) overlaps.push_back({&*first, &ending, witnessOf(index)});
      }
    };
    for (const bool isNew : {false, true}) {
      pairUp(pair.one.node->endings, pair.other.node->endings, isNew);
      pairUp(pair.other.node->endings, pair.one.node->endings, isNew);
    }
  }

  // A deque, as follow() reads one element while it adds others.
  std::deque<Pair> pairs_;
  llvm::DenseSet<std::tuple<const void*, const void*, unsigned>> seen_;
  llvm::DenseSet<std::pair<const DeclaredStep*, const DeclaredStep*>> reported_;
};

}  // namespace

std::vector<Overlap> findOverlaps(const SentenceTrie& one, const SentenceTrie& other) {
  OverlapSearch search;
  for (const auto root : {SentenceTrie::Statements, SentenceTrie::Reads})
    search.searchFrom(one.start(root), other.start(root));
  return std::move(search.overlaps);
}

}  // namespace uit
