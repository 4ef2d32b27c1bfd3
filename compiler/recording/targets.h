// A recording's target, to and from a script's.
#pragma once

#include "compiler/recording/fields.h"

namespace uit::recording {

// With no row, a `column` is that column's header; in a check it only tells which table is meant.
Target readTarget(const Fields& fields, bool inCheck);
// A row's {column: value} or {"index": N}.
TargetPart readRow(const Fields& row);

}  // namespace uit::recording
