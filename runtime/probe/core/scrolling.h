#pragma once

#include <algorithm>

namespace uit::probe {

// How far a viewport must scroll along one axis to show a span. `start` counts from the viewport's edge, and `room` is
// the viewport's length.
template <class Number>
Number distanceToShow(Number start, Number length, Number room) {
  if (length > room) return start + length / 2 >= 0 && start + length / 2 < room ? 0 : start + length / 2 - room / 2;
  return start < 0 ? start : std::max<Number>(0, start + length - room);
}

}  // namespace uit::probe
