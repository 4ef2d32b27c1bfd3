// Makes the app's surroundings the same from run to run, and the offscreen platform more like a desktop.
#pragma once

#include <QRegion>
#include <QWindow>

namespace uit::probe {

// As the application is made, before any of the app's code can ask.
void prepareDisplay();
// Throws if the app's surroundings cannot be as the settings say.
void expectDisplayAsAsked();
void answerDisplayMessages();

// The part of a window that its platform leaves blank, in screen coordinates.
QRegion undrawnPartOf(QWindow* window);

}  // namespace uit::probe
