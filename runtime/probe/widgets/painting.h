// Has widgets and delegates paint on a TextRecorder.
#pragma once

#include <QAbstractItemView>

#include "runtime/probe/core/painted_text.h"
#include "runtime/probe/core/sight.h"

namespace uit::probe::widgets {

// In the widget's coordinates. Each run names the widget that drew it; a scroll area's own text includes its
// viewport's.
TextRuns paintWidget(QWidget* widget, Sight::Extent extent);
// What the view gives its delegates for any cell.
QStyleOptionViewItem cellOptionOf(const QAbstractItemView& view);
// In the viewport's coordinates, also for a cell that is out of view.
TextRuns paintCell(const QAbstractItemView& view, const QModelIndex& cell, int leastWidth = 0);
// What its delegate paints, with room enough to elide nothing.
QString paintedTextOfCell(const QAbstractItemView& view, const QModelIndex& cell);
bool hasOwnDelegates(const QAbstractItemView& view);
// Qt's own delegate paints the model's text and nothing else.
bool isStock(const QAbstractItemDelegate* delegate);

}  // namespace uit::probe::widgets
