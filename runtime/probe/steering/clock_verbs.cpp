#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/picture.h"
#include "runtime/probe/steering/verbs.h"

namespace uit::probe {
namespace {

constexpr Duration longestStillness = std::chrono::minutes(1);

Task<Value> freeze(Request& request) {
  const Value& date = request.argument("date");
  co_return freezeClock(date.isNothing() ? std::nullopt : std::optional(date.get<Duration>()));
}

Task<> unfreeze(Request& /*request*/) {
  resumeClock();
  co_return;
}

// These two give how far the clock has moved, also when that was not far enough.
Task<Value> advance(Request& request) {
  request.begin();
  const Duration moved =
      co_await advanceClock(request.argument("duration").get<Duration>(), Until::End, request.deadline());
  co_await loop().settle();
  co_return moved;
}

// Of the step's target, or else of every window.
QList<QImage> currentFrame(const Request& request) {
  Finder finder;
  if (request.has("target")) return {pictureOf(request, finder)};
  QList<QImage> pictures;
  for (const ElementPtr& root : finder.screen.roots()) pictures.append(pictureOf(*root));
  return pictures;
}

// Gives [how far, whether the picture changed].
Task<Value> advanceToNextFrame(Request& request) {
  if (request.has("target")) co_await request.waitFor(locating(request.target()));
  request.begin();
  const QList<QImage> before = currentFrame(request);
  Duration moved{};
  bool changed = false;
  while (!changed && moved < longestStillness && now() < request.deadline()) {
    const Duration further = co_await advanceClock(longestStillness - moved, Until::FirstEvent, request.deadline());
    moved += further;
    try {
      changed = currentFrame(request) != before;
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
