#include "runtime/probe/core/input.h"

#include <QtTest/qtestspontaneevent.h>

#include <uit/failure.h>
#include <QCursor>
#include <QGuiApplication>
#include <QStyleHints>
#include <QWheelEvent>
#include <array>

#include "runtime/probe/core/application.h"
#include "runtime/probe/core/demo.h"
#include "runtime/probe/core/drag.h"
#include "runtime/probe/core/loop.h"
#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/window_system.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/platform/private_classes.h"

// Qt GUI's entry points for input, which the inline functions of Qt Test's public headers call. Declaring them here
// keeps the Qt Test library out of the probe, so that an app need not ship it.
QT_BEGIN_NAMESPACE
Q_GUI_EXPORT void qt_handleMouseEvent(QWindow* window, const QPointF& local, const QPointF& global,
                                      Qt::MouseButtons state, Qt::MouseButton button, QEvent::Type type,
                                      Qt::KeyboardModifiers modifiers, int timestamp);
Q_GUI_EXPORT void qt_handleKeyEvent(QWindow* window, QEvent::Type type, int key, Qt::KeyboardModifiers modifiers,
                                    const QString& text, bool repeats, ushort count);
QT_END_NAMESPACE

namespace uit::probe {
namespace {

constexpr std::array allButtons{Qt::LeftButton, Qt::MiddleButton, Qt::RightButton};
constexpr int wheelNotch = 120;
constexpr unsigned eventGap = 16;

void sendEnter(QWindow* window, QPoint position) {
  const QPoint local = window->mapFromGlobal(position);
  QEnterEvent event(local, local, position);
  sendSpontaneous(window, event);
}

void sendLeave(QWindow* window) {
  QEvent event(QEvent::Leave);
  sendSpontaneous(window, event);
}

void sendWheel(QWindow* window, QPoint position, int angle, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers,
               unsigned timestamp) {
  QWheelEvent event(window->mapFromGlobal(position), position, {}, {0, angle}, buttons, modifiers, Qt::NoScrollPhase,
                    false);
  event.setTimestamp(timestamp);
  sendSpontaneous(window, event);
}

void sendKeyTo(QWindow* window, QEvent::Type type, const Key& key, Qt::KeyboardModifiers modifiers) {
  QString text = key.text;
  if (modifiers.testFlag(Qt::ShiftModifier)) text = text.toUpper().size() == text.size() ? text.toUpper() : text;
  if (modifiers.testFlag(Qt::ControlModifier) && key.code >= Qt::Key_A && key.code <= Qt::Key_Z) {
    text = QChar(key.code - Qt::Key_A + 1);
  }
  const bool backwards = key.code == Qt::Key_Tab && modifiers.testFlag(Qt::ShiftModifier);
  qt_handleKeyEvent(window, type, backwards ? Qt::Key_Backtab : key.code, modifiers, text, false, 1);
}

}  // namespace

bool sendSpontaneous(QObject* receiver, QEvent& event) {
  QSpontaneKeyEvent::setSpontaneous(&event);
  return qApp->notify(receiver, &event);
}

Input& Input::instance() {
  return onePerApplication([] { return new Input; });
}

Input::Input() { qApp->installEventFilter(this); }

QWindow* Input::keyWindow() {
  // Qt itself offers a key to a Quick popup's window, and then to the control that opened it.
  if (QWindow* popup = windows().topPopup(); popup && !isQuickPopupWindow(*popup)) return popup;
  QWindow* focused = QGuiApplication::focusWindow();
  return focused && topLevelOf(focused) == windows().active() ? focused : windows().active();
}

Qt::KeyboardModifiers Input::modifiers() const {
  Qt::KeyboardModifiers all;
  for (const Key& key : held_) all |= modifierOf(key.code);
  return all;
}

bool Input::eventFilter(QObject* receiver, QEvent* event) {
  if (event->type() == QEvent::Enter && gate_.takeEventFor(receiver)) return true;
  if (silent_ && receiver->isWindowType() && event->isInputEvent()) return true;
  if (sending_ || !ownsPointer_ || !receiver->isWindowType() || !event->spontaneous()) return false;
  if (event->type() == QEvent::MouseButtonPress) ownsPointer_ = false;
  return event->type() == QEvent::Enter || event->type() == QEvent::Leave || event->type() == QEvent::MouseMove;
}

Task<> Input::send(std::function<void()> event) {
  sending_ = true;
  co_await gate_.deliver(std::move(event));
  sending_ = false;
}

Task<> Input::awaitTurn() {
  const bool passed = co_await gate_.pass(position_, deadline_);
  if (!passed)
    throw Failure(Reason::NotActionable, "the app takes no input: it runs an event loop that excludes user input");
}

Task<> Input::sendRelease(std::function<void()> event) {
  const bool passed = co_await gate_.pass(position_);
  if (passed) co_return co_await send(std::move(event));
  gate_.holdBack(position_, std::move(event));
}

Task<> Input::sendMouse(QEvent::Type type, Qt::MouseButton button) {
  timestamp_ += eventGap;
  if (byFinger_ && (button == Qt::LeftButton || button == Qt::NoButton)) co_return co_await sendAsFinger(type);
  QPointer<QWindow> receiver = grabber_ && grabber_->isVisible() ? grabber_ : window_;
  // Even with its window gone, Qt must hear that the button is up.
  if (!receiver || !receiver->handle()) receiver = type == QEvent::MouseButtonRelease ? keyWindow() : nullptr;
  if (!receiver) co_return;
  const bool inPlace = receiver == grabber_ || receiver == window_;
  const QPoint local = inPlace ? receiver->mapFromGlobal(position_) : QPoint(-1, -1);
  std::function<void()> event = [=, global = position_, buttons = buttons_, keys = modifiers(), time = timestamp_] {
    if (receiver) qt_handleMouseEvent(receiver, local, global, buttons, button, type, keys, static_cast<int>(time));
  };
  if (type == QEvent::MouseButtonRelease) co_return co_await sendRelease(std::move(event));
  co_await send(std::move(event));
}

Task<> Input::jumpTo(QPointer<QWindow> window, QPoint position) {
  ownsPointer_ = true;
  position_ = position;
  demo().showPointer(position, buttons_ != Qt::NoButton);
  const QPointer<QWindow> before = std::exchange(window_, window);
  // Apps open menus at the cursor. On a real display it belongs to the user.
  if (isOffscreen() && !buttons_) QCursor::setPos(position);
  if (isDragging()) {
    silent_ = true;
    co_await sendMouse(QEvent::MouseMove, Qt::NoButton);
    silent_ = false;
    co_await deliver(dragOver, window.data(), position);
    co_return;
  }
  if (before != window && !buttons_ && !byFinger_) {
    std::function<void()> crossing = [=] {
      if (before && before->isVisible()) sendLeave(before);
      if (window) sendEnter(window, position);
    };
    co_await send(std::move(crossing));
  }
  co_await sendMouse(QEvent::MouseMove, Qt::NoButton);
}

Task<> Input::moveTo(QPointer<QWindow> window, QPoint position) {
  if (window == window_ && position == position_ && ownsPointer_) co_return;
  if (demo().isOn()) {
    co_await demo().glide(position_, position, buttons_ != Qt::NoButton);
  }
  co_await jumpTo(window, position);
  co_await loop().settle();
}

Task<> Input::glideTo(QPointer<QWindow> window, QPoint position, int moves) {
  const QPoint start = position_;
  const QPointer<QWindow> from = window_;
  for (int move = 1; move <= moves && window; ++move) {
    const QPoint between = start + (position - start) * move / moves;
    const QPointer<QWindow> under = window->geometry().contains(between) || !from || move == moves ? window : from;
    co_await jumpTo(under, between);
    co_await loop().settle();
    co_await demo().linger(milliseconds(50));
  }
}

Task<> Input::leave() {
  const QPointer<QWindow> before = std::exchange(window_, nullptr);
  if (!before || !before->isVisible()) co_return;
  std::function<void()> crossing = [=] { sendLeave(before); };
  co_await send(std::move(crossing));
}

Task<> Input::press(Qt::MouseButton button, bool second) {
  co_await awaitTurn();
  if (!second) timestamp_ += QGuiApplication::styleHints()->mouseDoubleClickInterval() + 1;
  if (!buttons_) grabber_ = window_;
  buttons_ |= button;
  demo().showPointer(position_, true);
  co_await sendMouse(QEvent::MouseButtonPress, button);
}

Task<> Input::release(Qt::MouseButton button) {
  if (isDragging()) {
    co_await deliver(dropAt, window_.data(), position_);
    co_await loop().settle();
  }
  buttons_.setFlag(button, false);
  demo().showPointer(position_, false);
  // Time enough for a flickable to see that the pointer had stopped.
  timestamp_ += 4 * eventGap;
  co_await sendMouse(QEvent::MouseButtonRelease, button);
  if (!buttons_) grabber_ = nullptr;
  expectNoMissedDrag();
}

Task<> Input::click(Qt::MouseButton button, int count) {
  for (int done = 0; done < count; ++done) {
    co_await press(button, done > 0);
    co_await loop().pause();
    co_await demo().linger(milliseconds(90));
    co_await release(button);
  }
  co_await loop().settle();
}

Task<> Input::turnWheel(qint64 lines) {
  const qint64 linesPerNotch = std::max(1, QGuiApplication::styleHints()->wheelScrollLines());
  while (lines != 0) {
    co_await awaitTurn();
    if (!window_) break;
    const qint64 turned = std::clamp(lines, -linesPerNotch, linesPerNotch);
    lines -= turned;
    timestamp_ += eventGap;
    const int angle = static_cast<int>(-turned * wheelNotch / linesPerNotch);
    co_await deliver(sendWheel, window_.data(), position_, angle, buttons_, modifiers(), timestamp_);
    co_await loop().pause();
    co_await demo().linger(milliseconds(60));
  }
}

Task<> Input::sendKey(QEvent::Type type, Key key) {
  if (type == QEvent::KeyPress) co_await awaitTurn();
  // As on X11, a key's event has the modifiers that were down before it.
  const Qt::KeyboardModifiers down = modifiers() | key.modifiers;
  held_.removeIf([&](const Key& other) { return other.code == key.code; });
  if (type == QEvent::KeyPress) held_.append(key);
  if (isDragging()) {
    if (key.code == Qt::Key_Escape) cancelDrag();
    co_return;
  }
  std::function<void()> event = [=] {
    if (QWindow* window = keyWindow()) sendKeyTo(window, type, key, down);
  };
  if (type == QEvent::KeyPress) {
    co_await gate_.deliver(std::move(event));
  } else {
    co_await sendRelease(std::move(event));
  }
  if (QGuiApplication::keyboardModifiers() == modifiers() || !keyWindow()) co_return;
  silent_ = true;
  qt_handleKeyEvent(keyWindow(), QEvent::KeyRelease, Qt::Key_unknown, modifiers(), {}, false, 1);
  silent_ = false;
}

Task<> Input::keyDown(Key key) { return sendKey(QEvent::KeyPress, std::move(key)); }
Task<> Input::keyUp(Key key) { return sendKey(QEvent::KeyRelease, std::move(key)); }

Task<> Input::hold(Chord chord) {
  for (const Key& key : chord) co_await keyDown(key);
}

Task<> Input::letGo(Chord chord) {
  while (!chord.isEmpty()) {
    const Key key = chord.takeLast();
    co_await keyUp(key);
  }
}

Task<> Input::tap(Qt::Key code) {
  const Key key = namedKey(code);
  co_await keyDown(key);
  co_await keyUp(key);
  co_await loop().settle();
}

Task<> Input::type(QString text, std::function<void()> beforeKey) {
  const QList<uint> characters = text.replace("\r\n", "\n").toUcs4();
  // Painting after each key of a long text would take longer than a step may.
  const qsizetype keysPerPass = 1 + characters.size() / 200;
  for (qsizetype i = 0; i < characters.size(); ++i) {
    co_await awaitTurn();
    if (beforeKey) beforeKey();
    noteProgress();
    const Key key = keyTyping(characters[i]);
    co_await keyDown(key);
    co_await keyUp(key);
    if (i % keysPerPass == 0) co_await loop().pause();
    co_await demo().linger(milliseconds(std::min<qsizetype>(60, 2000 / characters.size())));
  }
  co_await loop().settle();
}

Task<> Input::releaseAll() {
  cancelDrag();
  co_await loop().settle();
  co_await letGo(held_);
  for (const Qt::MouseButton button : allButtons) {
    if (buttons_.testFlag(button)) co_await release(button);
  }
}

}  // namespace uit::probe
