// Reads a recording's targets.
#pragma once

#include "compiler/recording/fields.h"

namespace uit::recording {

// With no row, a `column` is that column's header; in a check it only tells which table is meant.
Target readTarget(const Fields& fields, bool inCheck);
// A recording counts from 0, and the result from 1.
Int readPosition(const Fields& fields, const Json& position);
// A row's {column: value} or {"index": N}.
TargetPart readRow(const Fields& row);

}  // namespace uit::recording
