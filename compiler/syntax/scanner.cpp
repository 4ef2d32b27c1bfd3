#include "compiler/syntax/scanner.h"

#include <Token.h>

namespace uit::syntax {
namespace {

constexpr LexerState lexerStates[] = {
#include "lexer_states.inc"
};

}  // namespace

Lexeme Scanner::next() {
  for (;;) {
    const std::uint32_t begin = position_;
    const LexerState* accepted = nullptr;
    std::uint8_t state = LexerState::firstStart + modes_.back();
    for (std::uint32_t reached = begin; state != LexerState::dead;) {
      const Characters::Character character = characters_.at(reached);
      reached += character.bytes;
      state = lexerStates[state].next[character.standIn];
      if (lexerStates[state].token == 0) continue;
      accepted = &lexerStates[state];
      position_ = reached;
    }
    // In each mode, any character starts some token.
    if (!accepted) return {antlr4::Token::EOF, {begin, begin}};
    if (accepted->action == LexerState::PushMode) modes_.push_back(accepted->pushedMode);
    if (accepted->action == LexerState::PopMode) popMode();
    if (accepted->action != LexerState::Skip) return {accepted->token, {begin, position_}};
  }
}

void Scanner::popMode() {
  if (modes_.size() > 1) modes_.pop_back();
}

}  // namespace uit::syntax
