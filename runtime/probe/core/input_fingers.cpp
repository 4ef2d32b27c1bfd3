// The part of Input that touches the screen. A finger does not hover, so the app hears nothing until it is down.
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QStyleHints>

#include "runtime/probe/core/demo.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/platform/touch_screen.h"

namespace uit::probe {
namespace {

// A touch that opens a modal loop stays on Qt's books, with its number, until that loop ends.
int touchesBeingHandled = 0;

}  // namespace

void Input::preferFinger() {
  prefersFinger_ = true;
  plugInTouchScreen();
}

Task<> Input::use(Pointing pointing) {
  const bool finger = pointing == Pointing::Usual ? prefersFinger_ : pointing == Pointing::Finger;
  if (finger == byFinger_ || buttons_) co_return;
  co_await leave();
  byFinger_ = finger;
}

Task<> Input::sendAsFinger(QEvent::Type type) {
  if (silent_ || (type == QEvent::MouseMove && fingers_.isEmpty())) co_return;
  QList<QPointF> places;
  if (type != QEvent::MouseButtonRelease) places.append(position_);
  co_await moveFingers(places, milliseconds(0));
}

Task<> Input::putFingersDown(QList<QPointF> places) {
  co_await awaitTurn();
  co_await moveFingers(places, milliseconds(QGuiApplication::styleHints()->mouseDoubleClickInterval() + 1));
}

Task<> Input::moveFingers(QList<QPointF> places, milliseconds after) {
  if (places.isEmpty() && fingers_.isEmpty()) co_return;
  const bool lifts = places.isEmpty();
  const QEventPoint::State state = lifts                ? QEventPoint::Released
                                   : fingers_.isEmpty() ? QEventPoint::Pressed
                                                        : QEventPoint::Updated;
  if (state == QEventPoint::Pressed) {
    if (!window_) co_return;
    expectTouchesToWork(*window_);
    touched_ = window_;
    // A TapHandler of Qt 6.4 ignores other numbers than its last until the next frame, so numbers are used again.
    firstFinger_ = 2 * touchesBeingHandled;
  }
  QList<Touch> touches;
  for (const QPointF place : lifts ? fingers_ : places)
    touches.append({firstFinger_ + static_cast<int>(touches.size()), state, place});
  fingers_ = places;
  timestamp_ += static_cast<unsigned>(after.count());
  demo().showPointer(touches.first().position.toPoint(), !lifts);
  std::function<void()> event = [touches, window = touched_, keys = modifiers(), time = timestamp_] {
    const QScopedValueRollback handling(touchesBeingHandled, touchesBeingHandled + 1);
    sendTouches(window, touches, keys, time);
  };
  if (lifts) co_return co_await sendRelease(std::move(event));
  co_await send(std::move(event));
}

}  // namespace uit::probe
