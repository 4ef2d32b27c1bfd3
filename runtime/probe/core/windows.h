// The order of the app's windows, and which has the keyboard: the part of a window manager that tests need.
#pragma once

#include <QList>
#include <QPointer>
#include <QWindow>

#include "runtime/probe/core/task.h"

namespace uit::probe {

// True for a window of the probe's own, such as the demo's pointer, which no step is to see.
inline constexpr const char* overlayProperty = "uitOverlay";

class Windows : public QObject {
 public:
  static Windows& instance();

  // The app's showing top-level windows, in the order they were shown.
  QList<QWindow*> showing() const;
  QWindow* topPopup() const;
  // The window that has the focus, or should have. Never a popup.
  QWindow* active() const;
  // Popups rank above modal dialogs, and those above the rest; tooltips rank lowest.
  int layerOf(const QWindow* window) const;
  // An open popup gets the events of all windows.
  QWindow* takerAt(QPoint position, QWindow* under);
  bool isBlocked(QWindow* window) const { return blocked_.contains(window); }

  // Gives the focus to this window, or else to the one that should have it.
  Task<> activate(QWindow* window = nullptr);
  Task<> closePopups();

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  Windows();
  Task<> focusInside(QPointer<QWindow> window);

  QList<QPointer<QWindow>> shown_;
  QList<QPointer<QWindow>> activated_;
  QList<QPointer<QWindow>> blocked_;
  QPointer<QWindow> refusedFocus_;
};

inline Windows& windows() { return Windows::instance(); }

QWindow* topLevelOf(QWindow* window);

}  // namespace uit::probe
