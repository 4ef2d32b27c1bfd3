// Qt's queue of events from the window system, which has no public interface.
#pragma once

#include <QWindow>

namespace uit::probe {

// The window gets an Enter event when the app next takes user input. False if this Qt has no way to queue one.
bool queueEnterEvent(QWindow* window, QPointF position);
// Tells Qt that the window has the keyboard, as the window system would. False if this Qt has no way to.
bool queueFocusChange(QWindow* window);
bool hasQueuedEvents();

}  // namespace uit::probe
