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
  // What it stands for is declared here. For a step that is its id.
  const SourceFile* file = nullptr;
  Range declaration;

  // Each is set for the kinds that it suits.
  plan::ExprPtr value;
  const DeclaredStep* step = nullptr;
  std::size_t wording = 0;
  const check::Annotations::Call* call = nullptr;
  const check::Unit* vocabulary = nullptr;

  bool standsForSameAs(const Occurrence& other) const;
};

// In the order of the file, each once.
std::vector<Occurrence> occurrencesIn(const check::Unit& unit);
// The innermost one at the cursor.
std::optional<Occurrence> occurrenceAt(const check::Unit& unit, std::uint32_t offset);

// Visits each line, and then those of its block.
void forEachLine(llvm::ArrayRef<syntax::Line> lines, llvm::function_ref<void(const syntax::Line&)> visit);
// With its block and its `end`.
Range extentOf(const syntax::Line& line);
inline bool declaresStep(const syntax::Line& line) {
  return line.kind >= syntax::Line::Act && line.kind <= syntax::Line::Read;
}

}  // namespace uit::lsp
