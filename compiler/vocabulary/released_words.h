// The words that meant something inside a target or a duration in release 0.1. A project may have any other word in its
// own sentences, so a line is first read as if the later ones were plain words, and so is the overlap proof.
#pragma once

#include "compiler/vocabulary/slots.h"

namespace uit {

Keyword releasedKeywordOf(std::string_view word, Keyword today);

inline bool isNewKeyword(const Symbol& symbol) { return symbol.keyword != symbol.releasedKeyword; }

// The symbol as release 0.1 saw it.
inline Symbol asReleased(Symbol symbol) {
  symbol.keyword = symbol.releasedKeyword;
  return symbol;
}

}  // namespace uit
