// Drag and drop. The platforms' own follows the real pointer, and the offscreen one does nothing, so the preloaded
// library hands QDrag::exec to this, which follows the test's pointer and sends the drag events itself.
#pragma once

#include <QWindow>

namespace uit::probe {

void installDragStandIn();

// Throws a CAPABILITY_GAP if the app has started a drag that went past the stand-in.
void expectNoMissedDrag();
bool isDragging();
void dragOver(QWindow* window, QPoint position);
void dropAt(QWindow* window, QPoint position);
void cancelDrag();

}  // namespace uit::probe
