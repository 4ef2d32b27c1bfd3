#pragma once

#include <QQuickWindow>
#include <QRegion>

namespace uit::probe::quick {

// What Quick's software renderer leaves out of a scene, in screen coordinates.
QRegion undrawnPartOfScene(QQuickWindow* scene);

}  // namespace uit::probe::quick
