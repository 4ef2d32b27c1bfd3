// Qt's queue of events from the window system, which has no public interface.
#pragma once

#include <QWindow>

namespace uit::probe {

// The window gets an Enter event when the app next takes user input. False if this Qt has no way to queue one.
bool queueEnterEvent(QWindow* window, QPointF position);
bool hasQueuedEvents();

}  // namespace uit::probe
