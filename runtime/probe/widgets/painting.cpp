#include "runtime/probe/widgets/painting.h"

#include <QApplication>
#include <QGraphicsEffect>
#include <QPainter>
#include <QStyledItemDelegate>

namespace uit::probe::widgets {
namespace {

// Follows a rendering from widget to widget.
class DrawerWatch : public QObject {
 public:
  DrawerWatch(TextRecorder& recorder, QWidget* root) : recorder_(recorder), root_(root) {
    recorder.drawer = root;
    qApp->installEventFilter(this);
  }

  bool eventFilter(QObject* receiver, QEvent* event) override {
    if (event->type() != QEvent::Paint || !receiver->isWidgetType()) return false;
    // A widget that another one renders into itself, as a graphics view does, paints on that one's behalf.
    const auto* widget = static_cast<QWidget*>(receiver);
    if (widget->isVisible() && root_->isAncestorOf(widget)) recorder_.drawer = receiver;
    return false;
  }

 private:
  TextRecorder& recorder_;
  QWidget* root_;
};

// An effect, such as a shadow, turns its widget into a pixmap. One that hides the widget stays on.
class EffectsOff {
 public:
  EffectsOff(QWidget* root, Sight::Extent extent) {
    const auto depth = extent == Sight::Own ? Qt::FindDirectChildrenOnly : Qt::FindChildrenRecursively;
    QWidgetList widgets = root->findChildren<QWidget*>(depth);
    widgets.append(root);
    for (const QWidget* widget : widgets) {
      QGraphicsEffect* effect = widget->graphicsEffect();
      if (effect && effect->isEnabled() && widget->isVisible() && effect->property("opacity") != 0.0)
        effects_.append(effect);
    }
    turn(false);
  }
  ~EffectsOff() { turn(true); }

 private:
  void turn(bool on) {
    for (const QPointer<QGraphicsEffect>& effect : effects_) {
      const QSignalBlocker unnoticed(effect.data());
      if (effect) effect->setEnabled(on);
    }
  }

  QList<QPointer<QGraphicsEffect>> effects_;
};

struct ViewOptions : QAbstractItemView {
  static QStyleOptionViewItem of(const QAbstractItemView& view) {
    QStyleOptionViewItem option;
    (view.*&ViewOptions::initViewItemOption)(&option);
    return option;
  }
};

}  // namespace

TextRuns paintWidget(QWidget* widget, Sight::Extent extent) {
  TextRecorder recorder;
  if (!widget->isVisible() || widget->size().isEmpty()) return {};
  const EffectsOff plainly(widget, extent);
  const DrawerWatch watch(recorder, widget);
  widget->render(&recorder, {}, {}, extent == Sight::Own ? QWidget::RenderFlags() : QWidget::DrawChildren);
  const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
  if (area && extent == Sight::Own) area->viewport()->render(&recorder, area->viewport()->pos(), {}, {});
  return std::move(recorder.runs);
}

QStyleOptionViewItem cellOptionOf(const QAbstractItemView& view) { return ViewOptions::of(view); }

TextRuns paintCell(const QAbstractItemView& view, const QModelIndex& cell, int leastWidth) {
  const QAbstractItemDelegate* delegate = view.itemDelegateForIndex(cell);
  if (!delegate || !cell.isValid()) return {};
  QStyleOptionViewItem option = cellOptionOf(view);
  option.rect = view.visualRect(cell);
  // A row in a closed branch has no place yet.
  if (option.rect.isEmpty())
    option.rect = QRect(QPoint(), delegate->sizeHint(option, cell).expandedTo({view.viewport()->width(), 1}));
  option.rect.setWidth(std::max(option.rect.width(), leastWidth));
  option.state.setFlag(QStyle::State_Selected, view.selectionModel() && view.selectionModel()->isSelected(cell));
  if (!cell.flags().testFlag(Qt::ItemIsEnabled)) option.state &= ~QStyle::State_Enabled;
  TextRecorder recorder;
  recorder.drawer = view.viewport();
  QPainter painter(&recorder);
  painter.setFont(view.font());
  delegate->paint(&painter, option, cell);
  painter.end();
  // What a delegate paints past its cell, the next cell paints over.
  for (TextRun& run : recorder.runs) run.visible &= option.rect;
  return std::move(recorder.runs);
}

QString paintedTextOfCell(const QAbstractItemView& view, const QModelIndex& cell) {
  constexpr int ampleWidth = 30'000;
  const TextRuns runs = paintCell(view, cell);
  const auto isCut = [](const TextRun& run) { return run.text.contains(u'…') || run.isClipped(); };
  return textOf(std::ranges::any_of(runs, isCut) ? paintCell(view, cell, ampleWidth) : runs);
}

bool hasOwnDelegates(const QAbstractItemView& view) {
  if (!isStock(view.itemDelegate())) return true;
  const QAbstractItemModel& model = *view.model();
  for (int column = 0, count = model.columnCount(view.rootIndex()); column < count; ++column) {
    if (!isStock(view.itemDelegateForColumn(column))) return true;
  }
  for (int row = 0, count = model.rowCount(view.rootIndex()); row < count; ++row) {
    if (!isStock(view.itemDelegateForRow(row))) return true;
  }
  return false;
}

bool isStock(const QAbstractItemDelegate* delegate) {
  return !delegate || typeid(*delegate) == typeid(QStyledItemDelegate);
}

}  // namespace uit::probe::widgets
