// The widgets and items in a graphics scene. An item with no text, tooltip or name is a late child.
#include <QGraphicsItem>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QStyleOptionGraphicsItem>

#include "runtime/probe/core/painted_text.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/platform/class_names.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

std::optional<QString> textOfSceneItem(QGraphicsItem* item) {
  if (const auto* simple = dynamic_cast<QGraphicsSimpleTextItem*>(item)) return simple->text();
  if (const auto* rich = qobject_cast<QGraphicsTextItem*>(item->toGraphicsObject())) return rich->toPlainText();
  return std::nullopt;
}

QString nameOfSceneItem(QGraphicsItem* item) {
  return item->toGraphicsObject() ? item->toGraphicsObject()->objectName() : QString();
}

bool isNamedItem(QGraphicsItem* item) {
  return textOfSceneItem(item) || !item->toolTip().isEmpty() || !nameOfSceneItem(item).isEmpty();
}

// Places that may be inside an item's shape: a grid for a solid one, and its outline for a thin one.
QList<QPointF> samplesOf(const QPainterPath& shape) {
  constexpr int cells = 9;
  constexpr int stops = 50;
  const QRectF bounds = shape.boundingRect();
  QList<QPointF> points{bounds.center()};
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column)
      points += bounds.topLeft() + QPointF(bounds.width() * (column + 0.5), bounds.height() * (row + 0.5)) / cells;
  }
  for (const qreal inset : {2.0, 0.5}) {
    for (int stop = 0; stop < stops; ++stop) {
      const QPointF edge = shape.pointAtPercent((stop + 0.5) / stops);
      for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        points += edge + inset * way;
    }
  }
  points.removeIf([&](QPointF point) { return !shape.contains(point); });
  return points;
}

// Such an item is no QObject and may be deleted unannounced, so what is known of it is copied, and it is followed
// again only once the scene has been seen to hold it.
class SceneItem : public Part, public TakesClicks, public PaintsText, public HasClassNames {
 public:
  SceneItem(const ElementPtr& owner, QGraphicsItem* item)
      : Part(owner, textOfSceneItem(item) ? Role::Label : Role::Clickable),
        item_(item),
        text_(textOfSceneItem(item).value_or(QString())),
        tooltip_(plainText(item->toolTip())),
        id_(nameOfSceneItem(item)),
        metaObject_(item->toGraphicsObject() ? item->toGraphicsObject()->metaObject() : nullptr),
        type_(*item),
        place_(item->sceneBoundingRect()),
        visible_(item->isVisible() && item->effectiveOpacity() > 0) {
    layer = 0;
  }

  bool exists() const override { return Part::exists() && view()->items().contains(item_); }
  Identity identity() const override { return {object(), Role::Item, 0, 0, reinterpret_cast<quintptr>(item_)}; }
  bool showsInParent() const override { return visible_; }
  QString title() const override { return text_; }
  QString tooltip() const override { return tooltip_; }
  QString id() const override { return id_; }
  std::optional<bool> state(State state) const override {
    if (state == State::Enabled) return owner->isIn(state) && item()->isEnabled();
    if (state == State::Focused) return item()->hasFocus();
    return state == State::Selected ? std::optional(item()->isSelected()) : std::nullopt;
  }
  QRect rect() const override {
    return Widget::onScreen(view()->viewport(), view()->mapFromScene(place_).boundingRect());
  }
  // One point, unless the middle is inside its shape with no other item on top.
  QRect area(Aim aim) const override {
    const QRect bounds = Part::area(aim);
    const QGraphicsItem* own = item();
    const auto isOnTopAt = [&](QPoint point) {
      const QGraphicsItem* top = view()->itemAt(view()->viewport()->mapFromGlobal(point));
      return top && (top == own || own->isAncestorOf(top));
    };
    if (bounds.isEmpty() || isOnTopAt(bounds.center())) return bounds;
    const QTransform toViewport = own->deviceTransform(view()->viewportTransform());
    for (const QPointF sample : samplesOf(own->shape())) {
      const QPoint point = view()->viewport()->mapToGlobal(toViewport.map(sample).toPoint());
      if (bounds.contains(point) && isOnTopAt(point)) return {point, QSize(1, 1)};
    }
    return bounds;
  }
  Hit hitAt(QPoint point) const override { return hitInScene(view(), item(), point); }
  QStringList classNames() const override {
    QStringList names;
    for (const QMetaObject* type = metaObject_; type; type = type->superClass()) names.append(type->className());
    return names + type_.names();
  }
  QString readText(Reading /*reading*/) const override {
    if (!text_.isEmpty()) return text_;
    // To ask the scene for each of its items would take quadratic time, and no event is handled during a search.
    QGraphicsItem* own = wasReached_ ? item() : item_;
    if (own->flags().testFlag(QGraphicsItem::ItemHasNoContents)) return {};
    QStyleOptionGraphicsItem option;
    option.initFrom(view());
    option.exposedRect = own->boundingRect();
    option.rect = option.exposedRect.toAlignedRect();
    TextRecorder recorder;
    QPainter painter(&recorder);
    painter.setFont(view()->font());
    painter.setTransform(own->deviceTransform(view()->viewportTransform()));
    own->paint(&painter, &option, view()->viewport());
    painter.end();
    return textOf(recorder.runs);
  }
  bool reveal(Aim aim) override {
    wasReached_ = true;
    const QRect before = rect();
    place_ = item()->sceneBoundingRect();
    view()->ensureVisible(place_, 0, 0);
    return Part::reveal(aim) || rect() != before;
  }
  void click() override {
    reveal(Aim::Body);
    static_cast<Widget&>(*owner).sendClick(area(Aim::Body).center());
  }

 private:
  QGraphicsView* view() const { return static_cast<QGraphicsView*>(object()); }
  QGraphicsItem* item() const {
    if (!exists()) throwGone();
    return item_;
  }

  QGraphicsItem* item_;
  QString text_;
  QString tooltip_;
  QString id_;
  const QMetaObject* metaObject_;
  CppClass type_;
  QRectF place_;
  bool visible_;
  bool wasReached_ = false;
};

class GraphicsView : public WidgetOf<QGraphicsView>, public HasLateChildren {
 public:
  explicit GraphicsView(QGraphicsView* view) : WidgetOf(view, Role::Clickable) {}

  void addChildren(Elements& children, bool hiddenToo) override {
    for (QGraphicsItem* item : items()) {
      if (const auto* proxy = qobject_cast<QGraphicsProxyWidget*>(item->toGraphicsObject())) {
        if (proxy->widget() && viewEmbedding(proxy->widget()) == self())
          children.push_back(adaptWidget(proxy->widget()));
      } else if (isNamedItem(item)) {
        children.push_back(std::make_shared<SceneItem>(shared_from_this(), item));
      }
    }
    Widget::addChildren(children, hiddenToo);
  }
  void addLateChildren(Elements& children) override {
    for (QGraphicsItem* item : items()) {
      if (!isNamedItem(item) && item->type() != QGraphicsProxyWidget::Type)
        children.push_back(std::make_shared<SceneItem>(shared_from_this(), item));
    }
  }

 private:
  QList<QGraphicsItem*> items() const {
    return self()->scene() ? self()->scene()->items(Qt::AscendingOrder) : QList<QGraphicsItem*>();
  }
};

}  // namespace

// Of several views, Qt maps a widget's coordinates through the first.
QGraphicsView* viewEmbedding(const QWidget* widget) {
  const QGraphicsProxyWidget* proxy = widget->window()->graphicsProxyWidget();
  return proxy && proxy->scene() ? proxy->scene()->views().value(0) : nullptr;
}

Hit hitInScene(QGraphicsView* view, const QGraphicsItem* item, QPoint point) {
  const Hit hit = Widget(view).hitAt(point);
  if (hit.kind != Hit::Own) return {Hit::Other, hit.taker};
  for (const QGraphicsItem* top : view->items(view->viewport()->mapFromGlobal(point))) {
    if (top == item || item->isAncestorOf(top)) return hit;
    const bool takesClicks = top->flags() & (QGraphicsItem::ItemIsSelectable | QGraphicsItem::ItemIsMovable);
    if (takesClicks || top->type() == QGraphicsProxyWidget::Type) break;
  }
  return {};
}

void addGraphicsAdapters(Adapters& adapters) { addAdapter<GraphicsView>(adapters); }

}  // namespace uit::probe::widgets
