#pragma once

#include "compiler/check/values.h"

namespace uit::check {

// Checks a run that fills a target's slot.
ExprPtr checkTarget(Context& context, Run run);
// Reports where a run that does not fill a target's slot goes wrong.
void reportBadTarget(Context& context, Run run);
// Reports a target whose role the place does not take, or that ends in a cell with no row.
bool expectSuitableTarget(Context& context, const ExprPtr& target, Range range, const Place& place);
// Why the inner element cannot be in the outer one. Nothing if it can.
std::optional<std::string> faultInContainment(Role inner, Role outer);
// The roles that a step must allow to take a target of this role.
plan::RoleSet rolesOf(Role role);

}  // namespace uit::check
