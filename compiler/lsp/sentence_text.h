// A step's wording as an editor shows it and inserts it.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include "compiler/vocabulary/declared_step.h"

namespace uit::lsp {

// The sentence with no types: Add {qty} × {product} to the cart [at {percent} percent]
std::string outlineOf(const DeclaredStep& step, llvm::ArrayRef<plan::Phrase> phrases);
// A snippet with a placeholder for each parameter, in the quotes or brackets that its type needs.
std::string snippetOf(const DeclaredStep& step, llvm::ArrayRef<plan::Phrase> phrases);
// A snippet's text for a client that has no snippets.
std::string plainTextOf(std::string_view snippet);
// For the middle of a line: "The total" becomes "the total", and "PDF export" stays.
std::string uncapitalised(std::string words);

}  // namespace uit::lsp
