#pragma once

#include <UitParser.h>

#include "compiler/syntax/tree.h"

namespace uit::syntax {

struct Lines {
  // The lines that are not blank, with their atoms. They have no kind yet.
  std::vector<Line> all;
  // Whether the end of the file was not reached, or lies inside text.
  bool cutShort = false;
};

class LineReader {
 public:
  LineReader(Tree& tree, Diagnostics& diagnostics);

  // Runs the grammar on each line in this part of the tree's file.
  Lines read(Range range);

 private:
  const SourceFile& file_;
  Diagnostics& diagnostics_;
  Tokens tokens_;
  UitParser parser_{&tokens_};
};

}  // namespace uit::syntax
