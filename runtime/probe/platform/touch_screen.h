// A touch screen whose events enter Qt where the window system's do. Qt's public entry stamps them with the real time,
// on which a flick's speed and a double tap would depend, so this one calls the entry of the platform plugins.
#pragma once

#include <QEventPoint>
#include <QList>
#include <QWindow>

namespace uit::probe {

struct Touch {
  int finger = 0;
  QEventPoint::State state = QEventPoint::Pressed;
  // On the screen.
  QPointF position;
};

// From now on the app finds a touch screen among its input devices.
void plugInTouchScreen();
// Throws a CAPABILITY_GAP if the app's Qt does not take touches as the probe makes them.
void expectTouchesToWork(const QWindow& window);
// The window is null once it has gone. The timestamp is in milliseconds.
void sendTouches(QWindow* window, const QList<Touch>& touches, Qt::KeyboardModifiers modifiers, unsigned timestamp);

}  // namespace uit::probe
