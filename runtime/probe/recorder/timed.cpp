// Raw input against the clock: each event is a step, after one that advances the clock to its time.
#include <QGuiApplication>
#include <QStyleHints>

#include "runtime/probe/recorder/key_kinds.h"
#include "runtime/probe/recorder/recorder.h"

namespace uit::probe::recorder {
namespace {

// In milliseconds. A mouse reports far more often than a screen is drawn.
constexpr qint64 shortestMove = 16;

bool focusHidesText() {
  QInputMethodQueryEvent query(Qt::ImHints);
  if (QObject* focus = QGuiApplication::focusObject()) QCoreApplication::sendEvent(focus, &query);
  return (query.value(Qt::ImHints).toInt() & Qt::ImhHiddenText) != 0;
}

}  // namespace

void Recorder::writeTimed(List step) {
  const qint64 time = clock_.elapsed();
  if (std::exchange(lastTime_, time) != time)
    journal_.write({Value(List{"advanceTo", Duration(std::chrono::milliseconds(time))})});
  journal_.write({Value(std::move(step))});
}

std::optional<Target> Recorder::moveTimed(QWindow* window, QPoint position) {
  Finder finder(Finder::Terse);
  std::optional<Target> place = pointInWindow(finder, window, position);
  if (place && std::exchange(pointer_, place) != place) writeTimed({"moveMouse", *place});
  return place;
}

bool Recorder::keyTimed(QWindow* window, const QKeyEvent& event) {
  const bool isDown = event.type() != QEvent::KeyRelease;
  if (event.key() == Qt::Key_F9 || event.key() == Qt::Key_F10) {
    // The recorder gives the picture its name.
    if (isDown && !event.isAutoRepeat())
      writeTimed({event.key() == Qt::Key_F9 ? "looksLike" : "nextFrameLooksLike", mainWindow(), ""});
    return true;
  }
  const QString name = nameOfKey(event);
  if (!isDown) {
    // Under the name that it went down with: Shift may have been let go since.
    const QString held = heldKeys_.take(event.nativeScanCode());
    if (!held.isEmpty()) writeTimed({"releaseKeys", held.toStdString()});
  } else if (focusHidesText()) {
    key(window, event);
  } else if (!name.isEmpty() && !isComposingKey(event)) {
    heldKeys_.insert(event.nativeScanCode(), name);
    writeTimed({"holdKeys", name.toStdString()});
  }
  return false;
}

bool Recorder::observeTimed(QWindow* window, QEvent& event) {
  if (event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress ||
      event.type() == QEvent::KeyRelease) {
    const auto& keys = static_cast<QKeyEvent&>(event);
    if (event.type() == QEvent::ShortcutOverride) announcedKey_ = keys.key();
    return hidesKey_ = keyTimed(window, keys);
  }
  // Qt keeps the moves of a drag to itself.
  if (event.type() == QEvent::Drop)
    dropped_ = moveTimed(window, window->mapToGlobal(static_cast<QDropEvent&>(event).position().toPoint())).has_value();
  if (!event.isSinglePointEvent() || event.type() == QEvent::MouseButtonDblClick) return false;
  if (event.type() == QEvent::MouseMove && clock_.elapsed() - lastTime_ < shortestMove) return false;
  const auto& pointing = static_cast<QSinglePointEvent&>(event);
  const bool endsDrop = event.type() == QEvent::MouseButtonRelease && std::exchange(dropped_, false);
  const std::optional<Target> place = endsDrop ? pointer_ : moveTimed(window, pointing.globalPosition().toPoint());
  if (!place) return false;
  const char* button = pointing.button() == Qt::LeftButton    ? "left"
                       : pointing.button() == Qt::RightButton ? "right"
                                                              : "middle";
  if (event.type() == QEvent::MouseButtonPress) writeTimed({"pressMouse", button});
  if (event.type() == QEvent::MouseButtonRelease) writeTimed({"releaseMouse", button});
  const int notches = event.type() == QEvent::Wheel ? static_cast<QWheelEvent&>(event).angleDelta().y() / 120 : 0;
  if (notches != 0) writeTimed({"scroll", *place, -notches * QGuiApplication::styleHints()->wheelScrollLines()});
  return false;
}

}  // namespace uit::probe::recorder
