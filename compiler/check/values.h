// From a line's atoms to what the matcher sees, and from there to values.
#pragma once

#include "compiler/check/conversions.h"

namespace uit::check {

// A word, or a value with its type worked out. The texts of a path are one piece.
struct Piece {
  Range range;
  ExprPtr value;
};

// Some consecutive pieces, with the symbol of each.
struct Run {
  llvm::ArrayRef<Piece> pieces;
  Symbols symbols;

  std::size_t size() const { return pieces.size(); }
  bool empty() const { return pieces.empty(); }
  Range range() const { return pieces.front().range.to(pieces.back().range); }
  Run slice(Span span) const {
    return {pieces.slice(span.begin, span.end - span.begin), symbols.slice(span.begin, span.end - span.begin)};
  }
  Run from(std::size_t index) const { return slice({index, size()}); }
  bool hasMistake() const;
};

struct Pieces {
  llvm::SmallVector<Piece, 16> pieces;
  llvm::SmallVector<Symbol, 16> symbols;

  Pieces(Context& context, Atoms atoms);
  Run all() const { return {pieces, symbols}; }
};

// The value of a run that is one value: a piece, a duration or a target. Otherwise null, and no error.
ExprPtr readValue(Context& context, Run run);
// The value of a run that must be one value. Reports a run that is not.
ExprPtr expectValue(Context& context, Run run);
// A value for a place, which may also be a bare word if the place is a `word of`.
ExprPtr expectValueFor(Context& context, Run run, const Place& place);
// Reports words that stand where a value should, with the quotes or braces that would make them one.
void reportBareWords(Context& context, Run run, const Place& place);

}  // namespace uit::check
