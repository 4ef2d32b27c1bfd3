#include "runtime/driver/dates.h"
#include "runtime/driver/steering.h"
#include "runtime/wire/variables.h"

namespace uit {
namespace {

using std::chrono::seconds;

// With the years that a date may have, this keeps nanoseconds within 64 bits.
constexpr Duration longestAdvance = std::chrono::hours(24 * 3650);

}  // namespace

void FrozenClock::freeze(const wire::Request& request) {
  const Value* text = request.arguments.find("date");
  const std::optional<Duration> date = text ? std::optional(dateIn(text->get<Text>())) : std::nullopt;
  if (apps_.current().isRunning()) {
    frozenAt_ = apps_.current().ask(wire::FreezeClock{date}, request);
  } else {
    const Duration today = std::chrono::floor<seconds>(std::chrono::system_clock::now().time_since_epoch());
    frozenAt_ = date.value_or(frozenAt_ ? *frozenAt_ + elapsed_ : today);
  }
  elapsed_ = {};
  noteMove({});
  // Quick's own thread for drawing would move animations by the display's refresh.
  workspace_.setVariable("QSG_RENDER_LOOP", "basic");
}

// An app that starts later goes on from the same date.
void FrozenClock::noteMove(Duration moved) {
  elapsed_ += moved;
  workspace_.setVariable(wire::clockVariable,
                         frozenAt_ ? std::to_string(std::chrono::nanoseconds(*frozenAt_ + elapsed_).count()) : "");
}

void FrozenClock::expectFrozen() const {
  if (!frozenAt_) throw Failure(Reason::BadInput, "the clock is not frozen", {"`Freeze the clock` first"});
}

void FrozenClock::advanceBy(const wire::Request& request, Duration duration) {
  expectFrozen();
  if (duration < Duration()) throw Failure(Reason::BadInput, "the clock cannot go back: it is at " + spell(elapsed_));
  if (duration > longestAdvance - elapsed_) throw Failure(Reason::BadInput, "the limit of a frozen clock is 3650 days");
  const Duration moved = apps_.current().ask(wire::AdvanceClock{duration}, request).value_or(duration);
  noteMove(moved);
  if (moved == duration) return;
  throw Failure(Reason::AppError,
                "the app got through only " + spell(moved) + " of " + spell(duration) + " within the step's time limit",
                {"every timer on the way fires; end the step with `within` and a longer time"});
}

void FrozenClock::advanceTo(const wire::Request& request, Duration time) {
  advanceBy(request, std::max(time, Duration(-1)) - elapsed_);
}

void FrozenClock::advanceToNextFrame(const wire::Request& request) {
  expectFrozen();
  const std::optional<wire::NextFrame> frame = apps_.current().ask(wire::AdvanceToNextFrame{}, request);
  if (!frame) return;
  noteMove(frame->moved);
  if (frame->pictureChanged) return;
  throw Failure(Reason::AppError,
                "there is no next frame: the picture has not changed in " + spell(frame->moved) + " of the app's time");
}

void FrozenClock::playGesture(wire::Request request) {
  if (const Value* given = request.arguments.find("duration")) {
    const Duration hold = given->get<Duration>();
    if (hold < Duration()) throw Failure(Reason::BadInput, "the length of a press cannot be negative");
    workspace_.expectWithinTestLimit(hold);
    request.timeout = std::min(request.timeout, longestAdvance) + hold;
  }
  const std::optional<Duration> moved = apps_.current().ask(wire::PlayGesture{request.verb}, request);
  if (frozenAt_ && moved) noteMove(*moved);
}

void FrozenClock::resume(const wire::Request& request) {
  expectFrozen();
  frozenAt_.reset();
  noteMove({});
  apps_.current().askIfRunning(wire::ResumeClock{}, request);
}

}  // namespace uit
