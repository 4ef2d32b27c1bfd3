// The checks that the palette offers for a picked element.
#pragma once

#include "compiler/check/library.h"
#include "compiler/fold/action.h"

namespace uit::workbench {

// The project's checks that are not among those offered, if a person can type their values.
std::vector<fold::Action> checksToFillIn(const check::Library& library, const std::vector<plan::Call>& offered);
bool checksPicture(const plan::Statement& statement);

}  // namespace uit::workbench
