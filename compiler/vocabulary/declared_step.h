#pragma once

#include <memory>
#include <vector>

#include "compiler/diagnostics/diagnostic.h"
#include "compiler/plan/spelling.h"

namespace uit {

// The error that leaves a step or a constant out.
using Problem = std::shared_ptr<const Diagnostic>;

struct DeclaredStep;

struct CallSite {
  const DeclaredStep* step;
  Range range;
  // How many blocks deep the call stands.
  int depth = 0;
};

// A step as the compiler knows it: what the plan needs, and where and how it was declared.
struct DeclaredStep : plan::Step {
  struct Choices {
    int parameter;
    plan::Call read;
  };
  struct Pattern {
    // A `*` in one of its texts is a Variable with this slot.
    static constexpr int wildcardSlot = -1;
    static constexpr std::size_t lineLimit = 256;

    // Whether this is a `match also`, which adds to the pattern derived from the body and does not replace it.
    bool also = false;
    plan::Body body;
    // For each statement: its line starts with `maybe`.
    std::vector<bool> optional;
  };

  SourcePtr file;
  // From the declaration's keyword to its `end`.
  Range range;
  Range idRange;
  std::vector<Range> wordingRanges;
  // Each parameter's name in the sentence.
  std::vector<Range> parameterRanges;
  bool takesInput = false;
  bool hasEffects = false;
  bool suggestOnly = false;
  std::vector<Choices> choices;
  std::vector<Pattern> patterns;
  std::vector<CallSite> calls;
  // How deep the steps and blocks under this one go.
  int depth = 0;
  Problem problem;
};

// Every step of a plan was made by the compiler.
inline const DeclaredStep& declared(const plan::Step& step) { return static_cast<const DeclaredStep&>(step); }

// "act", "check" or "read".
std::string_view kindWord(plan::Step::Kind kind);
using plan::spellSentence;
// The wording with each choice of its optional parts. The one that leaves them all out is first.
std::vector<plan::Wording> variantsOf(const plan::Wording& wording);

}  // namespace uit
