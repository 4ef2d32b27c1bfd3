#include "runtime/probe/widgets/covers.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <algorithm>

#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

bool isTwin(const QAbstractItemView& inner, const QAbstractItemView& outer) {
  return inner.model() == outer.model() && inner.rootIndex() == outer.rootIndex() && inner.isVisible() &&
         !qobject_cast<const QHeaderView*>(&inner);
}

// The view does not say which widget an editor is.
QWidget* openEditorOf(const QAbstractItemView& view, const QModelIndex& cell) {
  if (!view.isPersistentEditorOpen(cell)) return nullptr;
  const QRect place = view.visualRect(cell);
  QWidget* best = nullptr;
  int mostOverlap = 0;
  for (QWidget* child : view.viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    const QRect shared = child->geometry() & place;
    if (!child->isVisible() || shared.width() * shared.height() <= mostOverlap) continue;
    mostOverlap = shared.width() * shared.height();
    best = child;
  }
  return best;
}

}  // namespace

bool letsClicksThrough(const QWidget* top, const QWidget* under) {
  for (; top && top != under; top = top->parentWidget()) {
    const QMetaObject* type = top->metaObject();
    const auto* label = type == &QLabel::staticMetaObject ? static_cast<const QLabel*>(top) : nullptr;
    const bool isPassive = label ? !label->textInteractionFlags().testFlag(Qt::TextSelectableByMouse)
                                 : type == &QWidget::staticMetaObject || type == &QFrame::staticMetaObject;
    if (!isPassive || top->testAttribute(Qt::WA_NoMousePropagation)) return false;
  }
  return top == under;
}

QList<QAbstractItemView*> twinsOf(const QAbstractItemView& view) {
  QList<QAbstractItemView*> twins = view.findChildren<QAbstractItemView*>(Qt::FindDirectChildrenOnly);
  twins.removeIf([&](const QAbstractItemView* inner) { return !isTwin(*inner, view); });
  return twins;
}

bool repeatsOuterView(const QAbstractItemView& view) {
  auto* outer = qobject_cast<QAbstractItemView*>(view.parentWidget());
  if (!outer || !isTwin(view, *outer)) return false;
  const QStringList offered = columnNamesOf(*adaptWidget(outer));
  return std::ranges::all_of(columnNamesOf(*adaptWidget(const_cast<QAbstractItemView*>(&view))),
                             [&](const QString& column) { return offered.contains(column); });
}

QWidget* widgetInCell(const QAbstractItemView& view, const QModelIndex& cell) {
  for (const QAbstractItemView* twin : twinsOf(view)) {
    if (QWidget* widget = widgetInCell(*twin, cell)) return widget;
  }
  QWidget* fixed = view.indexWidget(cell);
  return fixed ? fixed : openEditorOf(view, cell);
}

Hit hitOnCells(const QAbstractItemView& view, const QModelIndexList& cells, Hit onView, QPoint point) {
  const auto* taker = qobject_cast<QWidget*>(onView.taker);
  if (onView.kind == Hit::Own || !taker) return onView;
  for (const QModelIndex& cell : cells) {
    const QWidget* held = widgetInCell(view, cell);
    if (held && (held == taker || held->isAncestorOf(taker))) return {Hit::Child, onView.taker};
  }
  for (const QAbstractItemView* twin : twinsOf(view)) {
    if (taker == twin->viewport() && cells.contains(twin->indexAt(taker->mapFromGlobal(point))))
      return {Hit::Own, onView.taker};
  }
  return {letsClicksThrough(taker, view.viewport()) ? Hit::Child : Hit::Other, onView.taker};
}

bool scrollClearOfCovers(QAbstractItemView& view, const Element& part, Aim aim) {
  constexpr int longestStep = 16;
  const auto isCovered = [&] {
    const QRect area = part.area(aim);
    return !area.isEmpty() && part.hitAt(area.center()).kind == Hit::Other;
  };
  if (!isCovered()) return false;
  for (QScrollBar* bar : {view.horizontalScrollBar(), view.verticalScrollBar()}) {
    const int start = bar->value();
    const int length = std::clamp(bar->singleStep(), 1, longestStep);
    for (const int step : {-length, length}) {
      for (int before = -1; isCovered() && bar->value() != before;) {
        before = bar->value();
        bar->setValue(before + step);
      }
      if (!isCovered() && !part.area(aim).isEmpty()) return true;
      bar->setValue(start);
    }
  }
  return false;
}

}  // namespace uit::probe::widgets
