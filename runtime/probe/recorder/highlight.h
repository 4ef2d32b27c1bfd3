#pragma once

#include <QRect>

namespace uit::probe::recorder {

// Draws a frame around this place on the screen, above the app's windows. An empty one takes the frame away.
void highlight(const QRect& place);

}  // namespace uit::probe::recorder
