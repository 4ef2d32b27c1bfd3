// A state of the automaton that ANTLR makes of grammar/UitLexer.g4. grammar/tabulate.cpp writes them all out.
#pragma once

#include <array>
#include <cstdint>

namespace uit::syntax {

struct LexerState {
  // The lexer reads ASCII, and this code after it.
  static constexpr std::uint8_t endOfText = 128;
  // Indexes of states. Each mode has its own start, in the order of the grammar.
  static constexpr std::uint8_t dead = 0;
  static constexpr std::uint8_t firstStart = 1;

  enum Action : std::uint8_t { None, Skip, PushMode, PopMode };

  // The type of the token that can end here, or 0.
  std::uint8_t token;
  Action action;
  std::uint8_t pushedMode;
  std::array<std::uint8_t, endOfText + 1> next;
};

}  // namespace uit::syntax
