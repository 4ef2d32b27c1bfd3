// What a step's declaration says about how it is called: its sentences, parameters and types.
#pragma once

#include "compiler/check/context.h"

namespace uit::check {

// Reports atoms that are no type, and then gives the type of a mistake.
Type checkType(Context& context, Atoms atoms);
// Adds the sentence of a declaration or an alias to the step. The first one also declares its parameters.
void addWording(Context& context, const syntax::Line& line, DeclaredStep& step);

}  // namespace uit::check
