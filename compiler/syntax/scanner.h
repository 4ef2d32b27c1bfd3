// Runs the generated lexer's automaton.
//
// ANTLR builds that automaton as it reads, and its own loop over it costs thousands of instructions a token. This walks
// a dense copy of the part that is built, and hands a token to ANTLR when it meets an edge that is not there yet.
#pragma once

#include <UitLexer.h>

#include "compiler/syntax/characters.h"

namespace uit::syntax {

struct Lexeme {
  std::size_t type;
  Range range;
};

class Scanner {
 public:
  Scanner(const SourceFile& file, Range range);

  Lexeme next();
  UitLexer& lexer() { return lexer_; }

 private:
  struct Automaton;

  Characters characters_;
  UitLexer lexer_;
  Automaton& automaton_;
};

}  // namespace uit::syntax
