// Where a cell's check box is drawn.
#pragma once

#include <QAbstractItemView>

namespace uit::probe::widgets {

// In the viewport's coordinates. Where the style puts it, unless the app's own delegate plainly draws it elsewhere.
QRect checkBoxOfCell(const QAbstractItemView& view, const QModelIndex& cell);

}  // namespace uit::probe::widgets
