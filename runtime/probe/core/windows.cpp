#include "runtime/probe/core/windows.h"

#include <QGuiApplication>

#include "runtime/probe/core/application.h"
#include "runtime/probe/core/loop.h"
#include "runtime/probe/core/window_system.h"
#include "runtime/probe/platform/input_queue.h"

namespace uit::probe {
namespace {

constexpr milliseconds focusPatience{1000};

bool takesFocus(const QWindow* window) {
  const Qt::WindowType type = window->type();
  return type != Qt::Popup && type != Qt::ToolTip && type != Qt::SplashScreen &&
         !(window->flags() & (Qt::WindowDoesNotAcceptFocus | Qt::WindowTransparentForInput));
}

// Wayland lets no app take the keyboard, and a headless compositor has none to give.
void askForKeyboard(QWindow* window) {
  if (!isOnWayland() || !queueFocusChange(window)) window->requestActivate();
}

void dropWindow(QList<QPointer<QWindow>>& list, QWindow* window) {
  list.removeIf([&](const QPointer<QWindow>& other) { return !other || other == window; });
}

void putLast(QList<QPointer<QWindow>>& list, QWindow* window) {
  dropWindow(list, window);
  list.append(window);
}

}  // namespace

QWindow* topLevelOf(QWindow* window) {
  while (window && window->parent()) window = window->parent();
  return window;
}

Windows& Windows::instance() {
  return onePerApplication([] { return new Windows; });
}

Windows::Windows() { QCoreApplication::instance()->installEventFilter(this); }

QList<QWindow*> Windows::showing() const {
  QList<QWindow*> result;
  for (QWindow* window : shown_) {
    // A window that only renders into another has no handle.
    if (window && window->isVisible() && window->handle() && window->isTopLevel()) result.append(window);
  }
  return result;
}

QWindow* Windows::topPopup() const {
  QWindow* top = nullptr;
  for (QWindow* window : showing()) {
    if (window->type() == Qt::Popup) top = window;
  }
  return top;
}

QWindow* Windows::active() const {
  const QList<QWindow*> candidates = showing();
  for (auto window = activated_.rbegin(); window != activated_.rend(); ++window) {
    if (candidates.contains(window->data()) && !isBlocked(*window)) return *window;
  }
  return nullptr;
}

int Windows::layerOf(const QWindow* window) const {
  // The gaps leave room for the popups inside a Qt Quick window.
  const auto rank = [&](int base) { return base + 100 * static_cast<int>(shown_.indexOf(window)); };
  if (window && window->type() == Qt::ToolTip) return -1;
  if (window && window->type() == Qt::Popup) return rank(2'000'000);
  for (; window; window = window->transientParent()) {
    if (window->isModal() && window->isVisible()) return rank(1'000'000);
  }
  return 0;
}

// A click gives the keyboard to the very window that it lands in, which may be embedded in another.
Task<> Windows::focusInside(QPointer<QWindow> window) {
  const QPointer<QWindow> before = QGuiApplication::focusWindow();
  if (!window || !before || before == window || topLevelOf(before) != topLevelOf(window) || topPopup()) co_return;
  if (!takesFocus(window) || (before->inherits("QWidgetWindow") && window->inherits("QWidgetWindow"))) co_return;
  askForKeyboard(window);
  const Clock::time_point deadline = now() + focusPatience;
  while (QGuiApplication::focusWindow() == before && now() < deadline) co_await loop().change(deadline);
  co_await loop().settle();
}

Task<> Windows::activate(QWindow* window) {
  const QPointer<QWindow> inner = window;
  window = topLevelOf(window);
  if (window && takesFocus(window)) putLast(activated_, window);
  const Clock::time_point deadline = now() + focusPatience;
  QPointer<QWindow> asked;
  for (;;) {
    QWindow* wanted = active();
    if (!wanted || wanted == topLevelOf(QGuiApplication::focusWindow()) || !wanted->isExposed()) break;
    // An open popup has grabbed the keyboard. Only the offscreen platform also takes the focus away for good.
    if (topPopup() && !isOffscreen()) break;
    if (asked != wanted) askForKeyboard(wanted);
    asked = wanted;
    // A window manager may say no. Keys still arrive, since they are sent to the window itself.
    if (refusedFocus_ == wanted || now() >= deadline) {
      refusedFocus_ = wanted;
      break;
    }
    co_await loop().change(deadline);
  }
  if (asked) co_await loop().settle();
  if (inner) co_await focusInside(inner);
}

Task<> Windows::closePopups() {
  for (qsizetype left = shown_.size(); left > 0 && topPopup(); --left) {
    co_await deliver(&QWindow::close, topPopup());
    co_await loop().settle();
  }
}

bool Windows::eventFilter(QObject* receiver, QEvent* event) {
  if (!receiver->isWindowType()) return false;
  auto* window = static_cast<QWindow*>(receiver);
  switch (event->type()) {
    case QEvent::Show:
      if (!window->property(overlayProperty).toBool()) putLast(shown_, window);
      if (!takesFocus(window)) break;
      putLast(activated_, window);
      if (window->property("_q_showWithoutActivating").toBool()) activated_.move(activated_.size() - 1, 0);
      break;
    case QEvent::FocusIn:
      refusedFocus_ = nullptr;
      if (takesFocus(window) && window->isTopLevel()) putLast(activated_, window);
      break;
    case QEvent::WindowBlocked: putLast(blocked_, window); break;
    case QEvent::WindowUnblocked: dropWindow(blocked_, window); break;
    default: break;
  }
  return false;
}

QWindow* Windows::takerAt(QPoint position, QWindow* under) {
  for (QWindow* other : showing()) {
    if (other->type() == Qt::Popup && other->geometry().contains(position)) under = other;
  }
  return under;
}

}  // namespace uit::probe
