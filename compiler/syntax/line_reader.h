#pragma once

#include "compiler/syntax/tree.h"

namespace uit::syntax {

struct Lines {
  // Those that are not blank, with their atoms. They have no kind yet.
  std::vector<Line> all;
  // The end of the file was not reached, or lies inside text.
  bool cutShort = false;
};

// Runs the grammar on each line in this part of the tree's file.
Lines readLines(Tree& tree, Range range, Diagnostics& diagnostics);

}  // namespace uit::syntax
