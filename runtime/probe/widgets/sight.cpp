#include "runtime/probe/widgets/sight.h"

#include <QAbstractButton>
#include <QAction>
#include <QGraphicsView>
#include <QTabBar>
#include <QTabWidget>
#include <algorithm>

#include "runtime/probe/core/model_view.h"
#include "runtime/probe/core/words.h"
#include "runtime/probe/platform/icon_sources.h"
#include "runtime/probe/widgets/painting.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

QWidget* widgetOf(const Element& element) {
  const auto* adapter = dynamic_cast<const Widget*>(&element);
  return adapter ? adapter->widget() : nullptr;
}

// What its ancestors leave of it. A person can scroll to the rest of what is in a scroll area.
QRect roomOf(const QWidget* widget) {
  QRect room = widget->rect();
  for (const QWidget* inner = widget; !inner->isWindow(); inner = inner->parentWidget()) {
    const QWidget* outer = inner->parentWidget();
    if (areaOfViewport(outer)) break;
    room &= QRect(widget->mapFrom(outer, QPoint()), outer->size());
  }
  return room;
}

// A widget that has no text but what it paints has elided it if an ellipsis stands where the room ends.
bool runsOutOfRoom(const TextRuns& runs, const QRect& room) {
  return std::ranges::any_of(linesOf(runs), [&](const PaintedLine& line) {
    const QRectF place = line.visibleRectOf({0, line.text.size()});
    return line.text.contains(u'…') && room.width() - place.width() < 2 * place.height();
  });
}

bool isWidgetTruncated(const Element& element, QWidget* widget) {
  const bool hasInnerEditor = element.role == Role::Combo || element.role == Role::Spinbox;
  TextRuns runs = paintWidget(widget, hasInnerEditor ? Sight::WithChildren : Sight::Own);
  const QRect room = roomOf(widget);
  for (TextRun& run : runs) run.visible &= room;
  const QString text = textOf(element);
  return cutsShort(runs, text) || (text.isEmpty() && runsOutOfRoom(runs, room));
}

bool isCellTruncated(const ModelPart& part, const QAbstractItemView& view) {
  return std::ranges::any_of(part.cells(), [&](const QModelIndex& cell) {
    const TextRuns runs = paintCell(view, cell);
    const QString text = part.modelView().readCell(cell, Reading::Model);
    return cutsShort(runs, text) || (text.isEmpty() && runsOutOfRoom(runs, view.visualRect(cell)));
  });
}

// A tab, a header or a menu item. One that is partly scrolled away is judged once it has been brought into view.
bool isPartTruncated(Element& part) {
  auto* owner = static_cast<QWidget*>(part.object());
  if (part.area(Aim::Body) != part.rect()) part.reveal(Aim::Body);
  const QRectF place(owner->mapFromGlobal(part.rect().topLeft()), part.rect().size());
  TextRuns runs = paintWidget(owner, Sight::WithChildren);
  runs.removeIf([&](const TextRun& run) { return run.visible.isEmpty() || !place.contains(run.visible.center()); });
  return cutsShort(runs, textOf(part));
}

QIcon iconOf(const Element& element) {
  if (const auto* button = qobject_cast<QAbstractButton*>(widgetOf(element))) return button->icon();
  if (const auto* part = dynamic_cast<const ModelPart*>(&element))
    return part->cell().data(Qt::DecorationRole).value<QIcon>();
  if (element.role == Role::Tab) {
    const int index = static_cast<int>(element.identity().row);
    if (const auto* tabs = qobject_cast<QTabWidget*>(element.object())) return tabs->tabIcon(index);
    if (const auto* bar = qobject_cast<QTabBar*>(element.object())) return bar->tabIcon(index);
  }
  const QAction* action = actionOfMenuItem(element);
  return action ? action->icon() : QIcon();
}

class WidgetsSight : public Sight {
 public:
  void findText(const Elements& elements, const Query& query, Elements& found) override {
    findDrawnWords(elements, query, found);
  }

  bool isSelfPainted(const Element& element) override {
    const QWidget* widget = widgetOf(element);
    return widget && (isOfTheApp(widget) || qobject_cast<const QGraphicsView*>(widget));
  }

  QString paintedText(const Element& element, Extent extent) override {
    QWidget* widget = widgetOf(element);
    if (!widget) return {};
    TextRuns runs = paintWidget(widget, extent);
    // A password that is being edited may be painted as it is.
    runs.removeIf([](const TextRun& run) { return run.drawer->property("echoMode").toInt() != 0; });
    return textOf(runs);
  }

  std::optional<bool> isTruncated(const Elements& elements) override {
    Element& element = *elements.front();
    if (!element.object()->isWidgetType()) return std::nullopt;
    if (QWidget* widget = widgetOf(element)) return isWidgetTruncated(element, widget);
    const auto* part = dynamic_cast<const ModelPart*>(&element);
    const auto* view = qobject_cast<QAbstractItemView*>(element.object());
    return part && view ? isCellTruncated(*part, *view) : isPartTruncated(element);
  }

  QString rawCaptionOf(const Element& element) override { return rawCaptionOfWidget(element); }

  QList<Shortcut> shortcutsIn(const Element& window) override {
    // An open menu's shortcuts are those of the window that it belongs to.
    return widgetOf(window) && !window.is(Role::Popup) ? shortcutsInWidgets(widgetOf(window)) : QList<Shortcut>();
  }

  QStringList iconSourcesOf(const Element& element) override {
    return element.object()->isWidgetType() ? sourcesOfIcon(iconOf(element)) : QStringList();
  }
};

}  // namespace

Sight* sightOfWidgets() {
  static WidgetsSight sight;
  return &sight;
}

}  // namespace uit::probe::widgets
