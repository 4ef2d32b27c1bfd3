// The `params` of a `do` step, in which every value is a string.
//
// A standard step's parameter is spelt as in a script. So is a domain step's, except that text is itself, with no
// quotes or escapes; only {scratch}, {home}, {here}, {env("NAME")} and {secret("NAME")} are inserted. Backslashes
// directly before one of those count in pairs, and an odd one makes it plain text.
#pragma once

#include "compiler/check/conversions.h"

namespace uit::recording {

// Reports its errors at `range`, the string's place in the context's file.
plan::ExprPtr readParameter(check::Context& context, const std::string& text, Range range, const check::Place& place);

}  // namespace uit::recording
