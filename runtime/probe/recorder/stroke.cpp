#include "runtime/probe/recorder/stroke.h"

#include <algorithm>
#include <cmath>

namespace uit::probe::recorder {

void Stroke::begin(quint64 time, QPoint position, bool byFinger) {
  *this = Stroke();
  trail_.first() = {time, position};
  byFinger_ = byFinger;
}

void Stroke::span(QLineF fingers) {
  if (fingers.isNull()) return;
  if (hasTwoFingers()) {
    scale_ *= fingers.length() / fingers_.length();
    degrees_ -= std::remainder(fingers_.angleTo(fingers), 360);
  }
  fingers_ = fingers;
}

bool Stroke::hasStayedWithin(int distance) const {
  return std::ranges::all_of(trail_, [&](const Sample& sample) {
    return (sample.position - trail_.first().position).manhattanLength() < distance;
  });
}

bool Stroke::endsMoving() const {
  // Qt's own scrolling goes by the last tenth of a second.
  constexpr quint64 lastStretch = 100;
  constexpr int slowestFlick = 25;
  const Sample& end = trail_.last();
  const auto isEarlier = [&](const Sample& sample) { return end.time - sample.time >= lastStretch; };
  const auto earlier = std::find_if(trail_.rbegin(), trail_.rend() - 1, isEarlier);
  return (end.position - earlier->position).manhattanLength() >= slowestFlick;
}

}  // namespace uit::probe::recorder
