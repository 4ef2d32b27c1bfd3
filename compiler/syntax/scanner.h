// Cuts text into tokens with the automaton of grammar/UitLexer.g4, which the build has made into a table.
#pragma once

#include <llvm/ADT/SmallVector.h>

#include "compiler/syntax/characters.h"

namespace uit::syntax {

struct Lexeme {
  std::size_t type;
  Range range;
};

class Scanner {
 public:
  Scanner(const SourceFile& file, Range range) : characters_(file, range), position_(range.begin) {}

  // The longest token. At the end of the text it is ANTLR's EOF.
  Lexeme next();
  // Does nothing in the outermost mode.
  void popMode();
  void popAllModes() { modes_.resize(1); }

 private:
  Characters characters_;
  std::uint32_t position_;
  llvm::SmallVector<std::uint8_t> modes_{0};
};

}  // namespace uit::syntax
