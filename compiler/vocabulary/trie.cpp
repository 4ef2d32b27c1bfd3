#include "compiler/vocabulary/trie.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/source/unicode.h"

namespace uit {
namespace {

// One way to have read the line so far.
struct Thread {
  SentenceTrie::State state;
  std::size_t parent;
};

Match matchOf(const SentenceTrie::Ending& ending, llvm::ArrayRef<Thread> threads, std::size_t last,
              std::size_t length) {
  Match match{ending.step, ending.wording, ending.negated, ending.directly, {}, {}, ending.isNew};
  match.arguments.resize(ending.step->parameters.size());
  std::size_t slotsLeft = ending.parameters.size();
  const SentenceTrie::Node* slotNode = nullptr;
  Span* span = nullptr;
  for (std::size_t at = last; length > 0; at = threads[at].parent, --length) {
    const SentenceTrie::Node* node = threads[at].state.node;
    if (node->slot == Slot::None) continue;
    if (node != slotNode) {
      slotNode = node;
      const int parameter = ending.parameters[--slotsLeft];
      span = parameter < 0 ? &match.within : &match.arguments[parameter];
      span->end = length;
    }
    span->begin = length - 1;
  }
  return match;
}

}  // namespace

SentenceTrie::Node* SentenceTrie::afterWord(Node* node, std::string_view word) {
  std::string normalised = normaliseWord(word);
  for (const auto& [key, next] : llvm::make_range(node->words.equal_range(normalised))) {
    if (next->slot == Slot::None) return next;
  }
  return node->words.emplace(std::move(normalised), &nodes_.emplace_back())->second;
}

SentenceTrie::Node* SentenceTrie::afterValue(Node* node, const plan::Type& type) {
  const Slot slot = slotOf(type);
  if (slot != Slot::Word) {
    const auto* known = llvm::find_if(node->slots, [&](const Node* next) { return next->slot == slot; });
    return known != node->slots.end() ? *known : node->slots.emplace_back(&nodes_.emplace_back(Node{.slot = slot}));
  }
  const std::string choices = plan::spell(type);
  for (const auto& [key, next] : llvm::make_range(node->words.equal_range(normaliseWord(type.choices->front())))) {
    if (next->choices == choices) return next;
  }
  Node* next = &nodes_.emplace_back(Node{.slot = slot, .choices = choices});
  for (const std::string& choice : *type.choices) node->words.emplace(normaliseWord(choice), next);
  return next;
}

void SentenceTrie::addLine(Node* node, const plan::Wording& wording, Ending ending) {
  ending.isNew = ending.step->has(plan::Trait::Since02);
  for (const plan::Phrase& phrase : wording) {
    if (phrase.parameter < 0) {
      node = afterWord(node, phrase.word);
    } else {
      node = afterValue(node, ending.step->parameters[phrase.parameter].type);
      ending.parameters.push_back(phrase.parameter);
    }
  }
  const auto addEndings = [&](Node* last, Ending plain) {
    last->endings.push_back(plain);
    plain.parameters.push_back(-1);
    afterValue(afterWord(last, "within"), {plan::Type::Duration})->endings.push_back(std::move(plain));
  };
  addEndings(node, ending);
  ending.directly = true;
  if (ending.step->takesInput) addEndings(afterWord(node, "directly"), ending);
}

void SentenceTrie::add(const DeclaredStep& step) {
  for (std::size_t index = 0; index < step.wordings.size(); ++index) {
    for (const plan::Wording& variant : variantsOf(step.wordings[index])) {
      if (step.kind != plan::Step::Check) {
        addLine(&nodes_[step.kind == plan::Step::Read ? Reads : Statements], variant, {&step, index});
        continue;
      }
      Node* check = afterWord(&nodes_[Statements], "check");
      addLine(check, variant, {&step, index});
      addLine(afterWord(check, "not"), variant, {.step = &step, .wording = index, .negated = true});
    }
  }
}

void SentenceTrie::forEachNext(State state, const Symbol& symbol, llvm::function_ref<void(State)> visit) {
  const auto readValue = [&](const Node* node, SlotState inside) {
    const std::optional<SlotState> next = advance(node->slot, inside, symbol);
    if (!next) return;
    if (isComplete(*next)) visit({node});
    if (*next != SlotState::Complete) visit({node, *next});
  };
  if (!state.atNode()) return readValue(state.node, state.inside);
  if (!symbol.word.empty()) {
    for (const auto& [word, next] : llvm::make_range(state.node->words.equal_range(symbol.word))) {
      if (symbol.value != ValueClass::Word || next->slot == Slot::Word) visit({next});
    }
  }
  for (const Node* next : state.node->slots) readValue(next, SlotState::Start);
}

void SentenceTrie::match(Root root, Symbols line, llvm::SmallVectorImpl<Match>& matches) const {
  llvm::SmallVector<Thread, 64> threads{{start(root), 0}};
  std::size_t first = 0;
  for (const Symbol& symbol : line) {
    const std::size_t last = threads.size();
    for (std::size_t at = first; at < last; ++at) {
      forEachNext(threads[at].state, symbol, [&](State next) {
        const auto same = [&](const Thread& thread) { return thread.state == next; };
        if (std::none_of(threads.begin() + last, threads.end(), same)) threads.push_back({next, at});
      });
    }
    first = last;
    if (first == threads.size()) return;
  }
  for (std::size_t at = first; at < threads.size(); ++at) {
    if (!threads[at].state.atNode()) continue;
    for (const Ending& ending : threads[at].state.node->endings)
      matches.push_back(matchOf(ending, threads, at, line.size()));
  }
  const auto isNew = [](const Match& match) { return match.isNew; };
  if (!llvm::all_of(matches, isNew)) llvm::erase_if(matches, isNew);
}

}  // namespace uit
