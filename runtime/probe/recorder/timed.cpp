// Raw input against the clock: each event is a step, after one that advances the clock to its time.
#include <QGuiApplication>
#include <QStyleHints>
#include <algorithm>

#include "runtime/probe/core/windows.h"
#include "runtime/probe/recorder/recorder.h"

namespace uit::probe::recorder {
namespace {

// In milliseconds. A mouse reports far more often than a screen is drawn.
constexpr qint64 shortestMove = 16;

std::optional<Target> pointOf(QWindow* window, const QSinglePointEvent& event) {
  const QPoint position = event.globalPosition().toPoint();
  window = windows().takerAt(position, window);
  Finder finder(Finder::Terse);
  for (const ElementPtr& root : finder.screen.roots()) {
    if (root->window() != topLevelOf(window)) continue;
    const QRect rect = root->rect();
    const Target inside = point(std::clamp(position.x() - rect.x(), 0, std::max(0, rect.width() - 1)),
                                std::clamp(position.y() - rect.y(), 0, std::max(0, rect.height() - 1)));
    return inside.in(root->is(Role::MainWindow) ? mainWindow() : spotOf(finder, root).target);
  }
  return std::nullopt;
}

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
  } else if (!name.isEmpty() && !(event.key() >= Qt::Key_AltGr && event.key() <= Qt::Key_Dead_Longsolidusoverlay)) {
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
  if (!event.isSinglePointEvent() || event.type() == QEvent::MouseButtonDblClick) return false;
  if (event.type() == QEvent::MouseMove && clock_.elapsed() - lastTime_ < shortestMove) return false;
  const auto& pointing = static_cast<QSinglePointEvent&>(event);
  const std::optional<Target> place = pointOf(window, pointing);
  if (!place) return false;
  if (std::exchange(pointer_, place) != place) writeTimed({"moveMouse", *place});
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
