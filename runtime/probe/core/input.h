// The test's mouse, keyboard and fingers. Their events enter Qt where the window system's do, so the app cannot tell
// them apart.
#pragma once

#include <QPointer>
#include <QWindow>

#include "runtime/probe/core/input_gate.h"
#include "runtime/probe/core/keys.h"
#include "runtime/probe/core/pointing.h"
#include "runtime/probe/core/task.h"

namespace uit::probe {

class Input : public QObject {
 public:
  static Input& instance();

  QPoint position() const { return position_; }
  QWindow* window() const { return window_; }
  Qt::MouseButtons buttons() const { return buttons_; }
  Qt::KeyboardModifiers modifiers() const;

  // Waits while the app excludes user input. Throws NOT_ACTIONABLE at the step's deadline.
  Task<> awaitTurn();
  void setDeadline(Clock::time_point deadline) { deadline_ = deadline; }

  Task<> moveTo(QPointer<QWindow> window, QPoint position);
  // In several moves, as a drag needs.
  Task<> glideTo(QPointer<QWindow> window, QPoint position, int moves);
  Task<> leave();
  // A press is never the second of a double click, unless it says so.
  Task<> press(Qt::MouseButton button, bool second = false);
  Task<> release(Qt::MouseButton button);
  Task<> click(Qt::MouseButton button = Qt::LeftButton, int count = 1);
  Task<> turnWheel(qint64 lines);

  // With a finger in use, the pointer's moves and its left button are that finger's.
  Task<> use(Pointing pointing);
  void preferFinger();
  // For a gesture, on the pointer's window.
  Task<> putFingersDown(QList<QPointF> places);
  // With no places they lift. `after` is the time since the last event.
  Task<> moveFingers(QList<QPointF> places, milliseconds after);

  Task<> keyDown(Key key);
  Task<> keyUp(Key key);
  Task<> hold(Chord chord);
  Task<> letGo(Chord chord);
  Task<> tap(Qt::Key code);
  // `beforeKey` may throw, to end the typing.
  Task<> type(QString text, std::function<void()> beforeKey = {});
  Task<> releaseAll();

  // The window that keys go to.
  static QWindow* keyWindow();

  // The recorder is looking at a person's event, which a Quick frame made now would corrupt.
  bool isInsideRealEvent = false;

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  Input();
  Task<> jumpTo(QPointer<QWindow> window, QPoint position);
  Task<> sendMouse(QEvent::Type type, Qt::MouseButton button);
  Task<> sendAsFinger(QEvent::Type type);
  Task<> sendKey(QEvent::Type type, Key key);
  Task<> send(std::function<void()> event);
  // The press may have started a long job that excludes input, and the step does not wait for its end.
  Task<> sendRelease(std::function<void()> event);

  InputGate gate_;
  Clock::time_point deadline_;
  QPointer<QWindow> window_;
  // The window that took a press gets all events until the release.
  QPointer<QWindow> grabber_;
  QPoint position_;
  Qt::MouseButtons buttons_;
  QList<Key> held_;
  QList<QPointF> fingers_;
  QPointer<QWindow> touched_;
  int firstFinger_ = 0;
  bool prefersFinger_ = false;
  bool byFinger_ = false;
  unsigned timestamp_ = 0;
  bool sending_ = false;
  // The event on its way is only to bring Qt's own record of the pointer or the modifiers up to date.
  bool silent_ = false;
  // From the test's first move until a person clicks, the real pointer is not heard.
  bool ownsPointer_ = false;
};

inline Input& input() { return Input::instance(); }

// Sends an event as the window system would.
bool sendSpontaneous(QObject* receiver, QEvent& event);

}  // namespace uit::probe
