// All the lines that a set of steps can match, as one trie: each wording with each choice of its optional parts, after
// `check` and `check not` for a check, and before `directly` and `within`.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <deque>
#include <map>

#include "compiler/vocabulary/declared_step.h"
#include "compiler/vocabulary/slots.h"

namespace uit {

// Some of a line's symbols, by index.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return begin == end; }
};

struct Match {
  const DeclaredStep* step = nullptr;
  std::size_t wording = 0;
  bool negated = false;
  bool directly = false;
  // The span of each parameter. It is empty in an optional part that was left out.
  llvm::SmallVector<Span, 4> arguments;
  Span within;
  bool isNew = false;
};

class SentenceTrie {
 public:
  // Acts and checks are read from a statement. Reads stand after `=`, so they never meet those.
  enum Root { Statements, Reads };

  struct Node;
  struct Ending {
    const DeclaredStep* step;
    std::size_t wording;
    bool negated = false;
    bool directly = false;
    // The parameter of each slot on the way here; -1 for the time limit.
    llvm::SmallVector<int, 4> parameters;
    // Release 0.1 did not read this line. It yields to a reading that is not new, and does not overlap with one.
    bool isNew = false;
  };
  struct Node {
    // What the edge into this node reads, if that is a value.
    Slot slot = Slot::None;
    std::string choices;
    // A word has several edges when it is also among the words of a `word of`.
    std::multimap<std::string, Node*, std::less<>> words;
    llvm::SmallVector<Node*, 2> slots;
    std::vector<Ending> endings;
  };
  // A state is at a node, or still inside the value that leads to it.
  struct State {
    const Node* node;
    SlotState inside = SlotState::Complete;

    bool atNode() const { return inside == SlotState::Complete; }
    bool operator==(const State&) const = default;
    bool operator<(const State& other) const {
      return node == other.node ? inside < other.inside : std::less<>()(node, other.node);
    }
  };

  SentenceTrie() : nodes_(2) {}
  SentenceTrie(const SentenceTrie&) = delete;
  SentenceTrie& operator=(const SentenceTrie&) = delete;

  void add(const DeclaredStep& step);
  void match(Root root, Symbols line, llvm::SmallVectorImpl<Match>& matches) const;

  State start(Root root) const { return {&nodes_[root]}; }
  // Visits each state that reading the symbol can lead to.
  static void forEachNext(State state, const Symbol& symbol, llvm::function_ref<void(State)> visit);

 private:
  Node* afterWord(Node* node, std::string_view word);
  Node* afterValue(Node* node, const plan::Type& type);
  void addLine(Node* node, const plan::Wording& wording, Ending ending);

  std::deque<Node> nodes_;
};

}  // namespace uit
