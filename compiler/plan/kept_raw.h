// A step that is kept raw is never folded. A script says so with a comment, and a recording at the end of its `say`.
#pragma once

#include "compiler/plan/plan.h"

namespace uit::plan {

inline constexpr std::string_view keepRawComment = "# keep raw";
// The whole wording of such a step in a script's plan.
inline constexpr std::string_view keptRawMark = " (kept raw)";

inline void keepRaw(Statement& statement) { statement.wording = constant(Text(keptRawMark), {Type::Text}); }

inline bool hasKeptRawMark(const Statement& statement) {
  return statement.wording && isConstant(statement.wording) && statement.wording->value == Value(Text(keptRawMark));
}

}  // namespace uit::plan
