#pragma once

#include "compiler/check/context.h"

namespace uit::check {

// A number, a text, or braces and anything inside them.
ExprPtr checkExpression(Context& context, const Node& node);
ExprPtr checkText(Context& context, const Node& text);
// Text that must be known at compile time, such as a title.
std::optional<std::string> checkConstantText(Context& context, const Node& text, std::string_view what);
// A number of ms, s or min.
ExprPtr checkDuration(Context& context, const ExprPtr& count, Range unit, Range whole);
// The list's type is the one that all elements fit, or else any.
ExprPtr checkList(Context& context, Range range, std::vector<ExprPtr> elements);

}  // namespace uit::check
