// The runs of raw steps that the steps of vocabularies stand for.
#pragma once

#include <map>

#include "compiler/fold/action.h"

namespace uit::fold {

struct Pattern {
  struct Line {
    Action action;
    bool optional = false;
  };

  const DeclaredStep* step = nullptr;
  std::vector<Line> lines;
  // The step does not have these lines, but others with the same effect.
  bool isRespelling = false;
};

// For a `code` act, the raw steps that its body was seen to take, with holes for its parameters.
using Traces = std::map<const plan::Step*, std::vector<Action>>;

// A step has a pattern for each way to do it: its body, each `match`, and each way to do the steps that those call.
std::vector<Pattern> patternsOf(const std::vector<const plan::Vocabulary*>& vocabularies, const Traces& traces = {});

}  // namespace uit::fold
