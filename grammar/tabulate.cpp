// Prints the lexer's whole automaton, as the initialisers of an array of LexerState.
//
// ANTLR's runtime works out each edge when it first meets it. Doing that once, at build time, spares each start of uit.
#include <UitLexer.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/syntax/lexer_state.h"

namespace uit::syntax {
namespace {

class Tabulator : public antlr4::atn::LexerATNSimulator {
 public:
  Tabulator(UitLexer& lexer, LexerATNSimulator& own)
      : LexerATNSimulator(&lexer, own.atn, own._decisionToDFA, own.getSharedContextCache()), lexer_(lexer) {}

  std::vector<LexerState> tabulate() {
    indexOf(ERROR.get(), 0);
    for (std::size_t mode = 0; mode < atn.modeToStartState.size(); ++mode) {
      antlr4::ANTLRInputStream word("x");
      match(&word, mode);
      indexOf(_decisionToDFA[mode].s0, mode);
    }
    std::vector<LexerState> table(1);
    while (table.size() < found_.size()) table.push_back(rowOf(found_[table.size()]));
    return table;
  }

 private:
  struct Found {
    antlr4::dfa::DFAState* state;
    std::size_t mode;
  };

  std::uint8_t indexOf(antlr4::dfa::DFAState* state, std::size_t mode) {
    const auto [entry, isNew] = indexes_.try_emplace(state, found_.size());
    if (isNew) found_.push_back({state, mode});
    if (entry->second > UINT8_MAX) throw std::overflow_error("the lexer has more states than a LexerState can name");
    return entry->second;
  }

  // Runs the state's lexer commands, to see what they do.
  LexerState acceptanceOf(const antlr4::dfa::DFAState& state) {
    if (!state.isAcceptState) return {};
    lexer_.type = state.prediction;
    lexer_.modeStack = {UitLexer::DEFAULT_MODE};
    if (state.lexerActionExecutor) state.lexerActionExecutor->execute(&lexer_, lexer_.getInputStream(), 0);
    if (lexer_.type == UitLexer::SKIP) return {static_cast<std::uint8_t>(state.prediction), LexerState::Skip};
    const auto token = static_cast<std::uint8_t>(lexer_.type);
    if (lexer_.modeStack.size() > 1) return {token, LexerState::PushMode, static_cast<std::uint8_t>(lexer_.mode)};
    return {token, lexer_.modeStack.empty() ? LexerState::PopMode : LexerState::None};
  }

  LexerState rowOf(Found found) {
    LexerState row = acceptanceOf(*found.state);
    _mode = found.mode;
    for (std::size_t code = 0; code < row.next.size(); ++code) {
      const std::size_t read = code == LexerState::endOfText ? antlr4::Token::EOF : code;
      row.next[code] = indexOf(computeTargetState(lexer_.getInputStream(), found.state, read), found.mode);
    }
    return row;
  }

  UitLexer& lexer_;
  std::vector<Found> found_;
  std::map<antlr4::dfa::DFAState*, std::size_t> indexes_;
};

void printTable() {
  antlr4::ANTLRInputStream nothing;
  UitLexer lexer(&nothing);
  const auto table = Tabulator(lexer, *lexer.getInterpreter<antlr4::atn::LexerATNSimulator>()).tabulate();
  for (const LexerState& state : table) {
    fmt::print("{{{}, LexerState::Action{{{}}}, {}, {{{}}}}},\n", state.token, static_cast<int>(state.action),
               state.pushedMode, fmt::join(state.next, ", "));
  }
}

}  // namespace
}  // namespace uit::syntax

int main() {
  try {
    uit::syntax::printTable();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
