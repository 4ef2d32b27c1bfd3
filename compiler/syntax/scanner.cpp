#include "compiler/syntax/scanner.h"

#include <llvm/ADT/DenseMap.h>

#include <array>
#include <deque>

#include "compiler/syntax/node_builder.h"

namespace uit::syntax {

// Each thread has its own, as ANTLR's shared one takes a lock for each character.
struct Scanner::Automaton {
  using Actions = std::remove_cvref_t<decltype(std::declval<antlr4::atn::LexerActionExecutor>().getLexerActions())>;
  static constexpr std::size_t alphabet = 128;

  struct State {
    const antlr4::dfa::DFAState* original;
    bool accepts = false;
    Actions actions;
    std::array<State*, alphabet> next{};
  };

  static Automaton& ofThisThread(const antlr4::atn::ATN& atn) {
    thread_local Automaton automaton(atn);
    return automaton;
  }

  explicit Automaton(const antlr4::atn::ATN& atn) : starts(atn.modeToStartState.size()) {
    modes.reserve(starts.size());
    while (modes.size() < starts.size()) modes.emplace_back(atn.getDecisionState(modes.size()), modes.size());
    copies[antlr4::atn::ATNSimulator::ERROR.get()] = &dead;
  }

  // These three give null for what ANTLR has not built yet.
  State* copyOf(const antlr4::dfa::DFAState* original) {
    if (!original) return nullptr;
    State*& copy = copies[original];
    if (copy) return copy;
    const auto& executor = original->lexerActionExecutor;
    return copy = &states.emplace_back(
               State{original, original->isAcceptState, executor ? executor->getLexerActions() : Actions()});
  }

  State* start(std::size_t mode) { return starts[mode] ? starts[mode] : starts[mode] = copyOf(modes[mode].s0); }

  State* after(State& state, std::size_t character) {
    if (character >= alphabet) return nullptr;
    if (state.next[character]) return state.next[character];
    const auto edge = state.original->edges.find(character);
    return state.next[character] = edge == state.original->edges.end() ? nullptr : copyOf(edge->second);
  }

  // The state that accepts the longest token, with the input left at its end. Null leaves the input where it was.
  const State* longestMatch(std::size_t mode, Characters& input) {
    const std::size_t begin = input.index();
    std::size_t end = begin;
    const State* accepted = nullptr;
    State* state = start(mode);
    while (state && (state = after(*state, input.LA(1))) && state != &dead) {
      input.consume();
      if (!state->accepts) continue;
      accepted = state;
      end = input.index();
    }
    input.seek(state ? end : begin);
    return state ? accepted : nullptr;
  }

  std::vector<antlr4::dfa::DFA> modes;
  antlr4::atn::PredictionContextCache contexts;
  std::vector<State*> starts;
  std::deque<State> states;
  State dead{};
  llvm::DenseMap<const antlr4::dfa::DFAState*, State*> copies;
};

Scanner::Scanner(const SourceFile& file, Range range)
    : characters_(file, range), lexer_(&characters_), automaton_(Automaton::ofThisThread(lexer_.getATN())) {
  lexer_.removeErrorListeners();
  lexer_.setInterpreter(
      new antlr4::atn::LexerATNSimulator(&lexer_, lexer_.getATN(), automaton_.modes, automaton_.contexts));
}

Lexeme Scanner::next() {
  for (;;) {
    const auto begin = static_cast<std::uint32_t>(characters_.index());
    const Automaton::State* match = automaton_.longestMatch(lexer_.mode, characters_);
    if (!match) break;
    lexer_.type = match->original->prediction;
    for (const auto& action : match->actions) action->execute(&lexer_);
    if (lexer_.type != antlr4::Lexer::SKIP)
      return {lexer_.type, {begin, static_cast<std::uint32_t>(characters_.index())}};
  }
  const std::unique_ptr<antlr4::Token> token = lexer_.nextToken();
  return {token->getType(), rangeOf(*token)};
}

}  // namespace uit::syntax
