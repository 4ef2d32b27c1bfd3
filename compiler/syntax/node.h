#pragma once

#include <llvm/ADT/ArrayRef.h>

#include "compiler/source/source_file.h"

namespace uit::syntax {

// A word or a value of a line, or a part of one. Its text is in the file.
struct Node {
  enum Kind : std::uint8_t {
    Word,
    Symbol,
    Number,
    // Holds Characters, Escapes, Braces and Parameters.
    Text,
    Characters,
    Escape,
    RawText,
    BlockText,
    EscapedText,
    // Holds atoms: a list, or the optional part of a declared sentence.
    Brackets,
    // Holds its name as a Word, then the atoms of its type and default.
    Parameter,
    // Holds one expression: a Word, a Number, a text, or one of the kinds below.
    Braces,
    // Operands of one precedence, with an Operator between each two.
    Chain,
    // Operators, then their operand.
    Prefixed,
    Operator,
    // An operand, then its indexes.
    Indexed,
    // A Number and its unit.
    Quantity,
    // A Word and its Parentheses.
    Call,
    Parentheses,
    List,
  };

  Kind kind = Word;
  std::uint32_t childCount = 0;
  Range range;
  const Node* firstChild = nullptr;

  llvm::ArrayRef<Node> children() const { return {firstChild, childCount}; }
  bool isText() const { return kind == Text || kind == RawText || kind == BlockText || kind == EscapedText; }
};

using Atoms = llvm::ArrayRef<Node>;

inline Range rangeOf(Atoms atoms) { return atoms.front().range.to(atoms.back().range); }

}  // namespace uit::syntax
