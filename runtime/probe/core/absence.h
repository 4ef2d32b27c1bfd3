// A negative check may hold because it looked at nothing. These tell the driver what an answer rests on.
#pragma once

#include "runtime/probe/core/finder.h"

namespace uit::probe {

// The check that is being answered holds when something is not so.
void noteNegativeCheck();
// There was nothing to look at, as in `QLabel has no property "txet"`.
void noteEmptyLook(std::string why);
// The target matches nothing. Notes an empty look if that is for want of a column or of an outer element.
void noteCauseOfAbsence(Finder& finder, const Target& target);

}  // namespace uit::probe
