// The words that meant something inside a target or a duration in release 0.1. A project may have any other word in its
// own sentences, so a line is first read as if the later ones were plain words, and so is the overlap proof.
#pragma once

#include "compiler/vocabulary/slots.h"

namespace uit {

bool isNewKeyword(const Symbol& symbol);
// The symbol as release 0.1 saw it.
Symbol asReleased(Symbol symbol);

}  // namespace uit
