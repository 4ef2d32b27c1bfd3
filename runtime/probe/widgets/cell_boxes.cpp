#include "runtime/probe/widgets/cell_boxes.h"

#include <QPainter>
#include <algorithm>

#include "runtime/probe/widgets/painting.h"

namespace uit::probe::widgets {
namespace {

QStyleOptionViewItem unfocusedOptionOf(const QAbstractItemView& view, const QModelIndex& cell) {
  QStyleOptionViewItem option = cellOptionOf(view);
  option.rect = view.visualRect(cell);
  option.index = cell;
  option.state &= ~QStyle::State_HasFocus;
  return option;
}

QRect boxOfStyle(const QAbstractItemView& view, QStyleOptionViewItem option) {
  option.features |= QStyleOptionViewItem::HasCheckIndicator | QStyleOptionViewItem::HasDisplay;
  return view.style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option, &view);
}

// The things that stand side by side on the cell's background.
QList<QRect> marksIn(const QImage& picture) {
  constexpr int widestGap = 2;
  QList<QRect> marks;
  // The edges may hold a frame or a separator.
  const QRect inner = picture.rect().adjusted(1, 1, -1, -1);
  for (int x = inner.left(); x <= inner.right(); ++x) {
    QRect ink;
    for (int y = inner.top(); y <= inner.bottom(); ++y) {
      if (picture.pixel(x, y) != picture.pixel(inner.right(), y)) ink |= QRect(x, y, 1, 1);
    }
    if (ink.isEmpty()) continue;
    if (marks.isEmpty() || x - marks.last().right() > widestGap + 1) marks.emplace_back();
    marks.last() |= ink;
  }
  return marks;
}

QList<QRect> marksOfDelegate(const QAbstractItemDelegate& delegate, const QStyleOptionViewItem& option) {
  QImage picture(option.rect.size(), QImage::Format_ARGB32_Premultiplied);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.translate(-option.rect.topLeft());
  delegate.paint(&painter, option, option.index);
  painter.end();
  QList<QRect> marks = marksIn(picture);
  for (QRect& mark : marks) mark.translate(option.rect.topLeft());
  return marks;
}

}  // namespace

QRect checkBoxOfCell(const QAbstractItemView& view, const QModelIndex& cell) {
  constexpr int tolerance = 3;
  if (!cell.isValid()) return {};
  const QStyleOptionViewItem option = unfocusedOptionOf(view, cell);
  const QRect usual = boxOfStyle(view, option);
  const QAbstractItemDelegate* delegate = view.itemDelegateForIndex(cell);
  if (isStock(delegate) || option.rect.isEmpty()) return usual;

  QList<QRect> marks = marksOfDelegate(*delegate, option);
  const auto isUsual = [&](const QRect& mark) { return mark.contains(usual.center()); };
  if (marks.size() == 1) return isUsual(marks.first()) ? usual : marks.first();
  marks.removeIf([&](const QRect& mark) {
    return std::abs(mark.width() - usual.width()) > tolerance || std::abs(mark.height() - usual.height()) > tolerance;
  });
  return marks.size() == 1 && !isUsual(marks.first()) ? marks.first() : usual;
}

}  // namespace uit::probe::widgets
