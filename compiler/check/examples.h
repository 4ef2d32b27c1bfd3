#pragma once

#include "compiler/check/context.h"

namespace uit::check {

struct Examples {
  struct Row {
    Range range;
    // One for each column.
    std::vector<ExprPtr> values;
  };

  std::vector<Range> columns;
  std::vector<Row> rows;
};

// A table whose columns have names always has a row, even after an error, so that the test is still checked.
Examples checkExamples(Context& context, const syntax::Line& examples);

}  // namespace uit::check
