// Widgets that lie over a view's own content: a frozen column, a floating button, a banner.
#pragma once

#include <QAbstractItemView>

#include "runtime/probe/core/element.h"

namespace uit::probe::widgets {

// Whether a click on `top` travels on to `under`, through nothing but plain containers and labels.
bool letsClicksThrough(const QWidget* top, const QWidget* under);

// The views that lie in this one and show its model again, as the frozen columns of a table do.
QList<QAbstractItemView*> twinsOf(const QAbstractItemView& view);
// Whether it is such a view, and the outer one offers all its columns.
bool repeatsOuterView(const QAbstractItemView& view);

// The widget that a cell holds, or its open editor. Null if it has neither.
QWidget* widgetInCell(const QAbstractItemView& view, const QModelIndex& cell);

// A hit on a child of the view counts only if that child stands for one of the cells.
Hit hitOnCells(const QAbstractItemView& view, const QModelIndexList& cells, Hit onView, QPoint point);

// Scrolls until nothing in the view covers the middle of the part, or back if that is of no use. Says whether it moved.
bool scrollClearOfCovers(QAbstractItemView& view, const Element& part, Aim aim);

}  // namespace uit::probe::widgets
