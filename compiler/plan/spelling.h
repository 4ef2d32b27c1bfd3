// Parts of a plan as a script would write them.
#pragma once

#include "compiler/plan/plan.h"

namespace uit::plan {

struct Spelling {
  // {here} is written as the way from this folder to the one it stands for. If empty, just as {here}.
  std::string folder;
  // Text is written without quotes and escapes, for people to read.
  bool plain = false;
};

// The expression has no variables.
std::string spell(const Expr& expr, const Type& type, const Spelling& how = {});
// The sentence, without `check` and its suffixes. An optional part is left out if its values are the defaults.
std::string spellCall(const Call& call, const Spelling& how = {});
// As declared, with each parameter's type and default.
std::string spellSentence(const Step& step, std::size_t wording = 0);
std::string spellInsideQuotes(std::string_view text);
// Makes each `{here}/..` of a Join the folder above, so that its spelling leads through no folder that may be gone.
Expr withShortestWays(Expr joined, const Spelling& how);
// The inside of the quotes for a piece of text that is not constant: {scratch}, or {here}/../data.
std::string spellInsertion(const Expr& expr, const Spelling& how);

}  // namespace uit::plan
