// The quick fix that declares a step for an unknown sentence.
#pragma once

#include "compiler/check/unit.h"

namespace uit::lsp {

// An edit at the end of `home` that declares a step for the unknown sentence at this place of `unit`. Its values become
// parameters, and its body fails until somebody writes it.
std::optional<Edit> declareStep(const check::Unit& unit, Range sentence, const check::Unit& home);

}  // namespace uit::lsp
