// One picture of all the app's windows, each in its place.
#pragma once

#include <QImage>

#include "runtime/probe/core/screen.h"

namespace uit::probe {

// The area on screen that the picture shows. Empty if the app shows no window.
QRect areaOfPicture(const Screen& screen);
// From the bottom up.
Elements rootsInPaintingOrder(const Screen& screen);
// Has each window paint itself anew.
QImage pictureOf(const Screen& screen);
// Where on screen the element is that the running step has found, if it still shows.
std::optional<QRect> areaOfLastFound();

// Sends a StepPicture of what the windows have painted. Before the first act of this process, one of the app's start.
void sendPictureOfStartOnce();
void sendPictureOfAct();
// The next picture is sent whole, and not as a change.
void forgetLastPicture();

}  // namespace uit::probe
