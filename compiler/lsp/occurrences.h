// The places in a file that declare something or refer to it.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "compiler/check/unit.h"

namespace uit::lsp {

struct Occurrence {
  // A Sentence is a step's declared sentence, an alias or a call.
  enum Kind { Name, StepId, Sentence, Vocabulary };

  Kind kind;
  Range range;
  bool declares = false;
  // Where the thing that occurs is declared. For a step, that is its id.
  const SourceFile* file = nullptr;
  Range declaration;

  // Each of these fields is set only for the kinds that it suits.
  plan::ExprPtr value;
  const DeclaredStep* step = nullptr;
  std::size_t wording = 0;
  const check::Annotations::Call* call = nullptr;
  const check::Unit* vocabulary = nullptr;

  bool standsForSameAs(const Occurrence& other) const;
};

// The occurrences in the order of the file, each once.
std::vector<Occurrence> occurrencesIn(const check::Unit& unit);
// The innermost occurrence at the cursor.
std::optional<Occurrence> occurrenceAt(const check::Unit& unit, std::uint32_t offset);

// Visits each line, and then those of its block.
void forEachLine(llvm::ArrayRef<syntax::Line> lines, llvm::function_ref<void(const syntax::Line&)> visit);
// The line's range, with its block and its `end`.
Range extentOf(const syntax::Line& line);

}  // namespace uit::lsp
