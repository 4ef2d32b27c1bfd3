#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/picture.h"
#include "runtime/probe/steering/verbs.h"

namespace uit::probe {
namespace {

constexpr Duration longestStillness = std::chrono::minutes(1);

Task<Duration> freeze(Request& /*request*/, const wire::FreezeClock& message) { co_return freezeClock(message.date); }

Task<> unfreeze(Request& /*request*/, const wire::ResumeClock& /*message*/) {
  resumeClock();
  co_return;
}

Task<std::optional<Duration>> advance(Request& request, const wire::AdvanceClock& message) {
  request.begin();
  const Duration moved = co_await advanceClock(message.duration, Until::End, request.deadline());
  co_await loop().settle();
  co_return moved;
}

// The picture of the step's target, or else of every window.
QList<QImage> currentFrame(const Request& request) {
  Finder finder;
  if (request.has("target")) return {pictureOf(request, finder)};
  QList<QImage> pictures;
  for (const ElementPtr& root : finder.screen.roots()) pictures.append(pictureOf(*root));
  return pictures;
}

Task<std::optional<wire::NextFrame>> advanceToNextFrame(Request& request, const wire::AdvanceToNextFrame& /*message*/) {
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
  co_return wire::NextFrame{moved, changed};
}

}  // namespace

void answerClockMessages() {
  answerWith<freeze>();
  answerWith<unfreeze>();
  answerWith<advance>();
  answerWith<advanceToNextFrame>();
}

}  // namespace uit::probe
