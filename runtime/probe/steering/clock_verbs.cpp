#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/picture.h"
#include "runtime/probe/steering/verbs.h"

namespace uit::probe {
namespace {

constexpr Duration longestStillness = std::chrono::minutes(1);

Task<Value> freeze(Step& step) {
  const Value& date = step.argument("date");
  co_return freezeClock(date.isNothing() ? std::nullopt : std::optional(date.get<Duration>()));
}

Task<> unfreeze(Step& /*step*/) {
  resumeClock();
  co_return;
}

// These two give how far the clock has moved, also when that was not far enough.
Task<Value> advance(Step& step) {
  step.begin();
  const Duration moved = co_await advanceClock(step.argument("duration").get<Duration>(), Until::End, step.deadline());
  co_await loop().settle();
  co_return moved;
}

// Of the step's target, or else of every window.
QList<QImage> currentFrame(const Step& step) {
  Finder finder;
  if (step.has("target")) return {pictureOf(step, finder)};
  QList<QImage> pictures;
  for (const ElementPtr& root : finder.screen.roots()) pictures.append(pictureOf(*root));
  return pictures;
}

// Gives [how far, whether the picture changed].
Task<Value> advanceToNextFrame(Step& step) {
  if (step.has("target")) co_await step.waitFor(locating(step.target()));
  step.begin();
  const QList<QImage> before = currentFrame(step);
  Duration moved{};
  bool changed = false;
  while (!changed && moved < longestStillness && now() < step.deadline()) {
    const Duration further = co_await advanceClock(longestStillness - moved, Until::FirstEvent, step.deadline());
    moved += further;
    try {
      changed = currentFrame(step) != before;
    } catch (const Failure&) {
      changed = true;
    }
  }
  co_return List{Value(moved), Value(changed)};
}

}  // namespace

void addClockVerbs(Verbs& verbs) {
  verbs.insert({{"probe.freeze", freeze},
                {"probe.resume", unfreeze},
                {"probe.advance", advance},
                {"probe.advanceToNextFrame", advanceToNextFrame}});
}

}  // namespace uit::probe
