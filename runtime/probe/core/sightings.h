// What the steps of a test have found: the driver judges negative checks by it, and the probe the boxes left open.
#pragma once

#include "runtime/probe/core/element.h"

namespace uit::probe {

// A step has found this element, and so has seen all that it is in.
void noteSighting(const Element& element);
// The parts that say what an element's role, name and id do not.
void noteSighting(const Target& found);
// The app goes on to another test.
void forgetSightings();

// Tells the driver of each warning or error box that shows, and in which no step has found anything.
void reportUnnamedAlerts();

}  // namespace uit::probe
