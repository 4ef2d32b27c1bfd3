// The widgets in a graphics scene, and its items that have a text, a tooltip or a name.
#include <QGraphicsItem>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>

#include "runtime/probe/core/text.h"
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

// Such an item is no QObject and may be deleted unannounced, so what is known of it is copied, and it is followed
// again only once the scene has been seen to hold it.
class SceneItem : public Part, public TakesClicks {
 public:
  SceneItem(const ElementPtr& owner, QGraphicsItem* item)
      : Part(owner, textOfSceneItem(item) ? Role::Label : Role::Clickable),
        item_(item),
        text_(textOfSceneItem(item).value_or(QString())),
        tooltip_(plainText(item->toolTip())),
        id_(nameOfSceneItem(item)),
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
  Hit hitAt(QPoint point) const override { return hitInScene(view(), item(), point); }
  bool reveal(Aim aim) override {
    const QRect before = rect();
    place_ = item()->sceneBoundingRect();
    view()->ensureVisible(place_, 0, 0);
    return Part::reveal(aim) || rect() != before;
  }
  void click() override {
    reveal(Aim::Body);
    static_cast<Widget&>(*owner).sendMouse({QEvent::MouseButtonPress, QEvent::MouseButtonRelease}, rect().center());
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
  QRectF place_;
  bool visible_;
};

class GraphicsView : public WidgetOf<QGraphicsView> {
 public:
  explicit GraphicsView(QGraphicsView* view) : WidgetOf(view, Role::Clickable) {}

  void addChildren(Elements& children, bool hiddenToo) override {
    for (QGraphicsItem* item : self()->scene() ? self()->scene()->items(Qt::AscendingOrder) : QList<QGraphicsItem*>()) {
      if (const auto* proxy = qobject_cast<QGraphicsProxyWidget*>(item->toGraphicsObject())) {
        if (proxy->widget() && viewEmbedding(proxy->widget()) == self())
          children.push_back(adaptWidget(proxy->widget()));
      } else if (textOfSceneItem(item) || !item->toolTip().isEmpty() || !nameOfSceneItem(item).isEmpty()) {
        children.push_back(std::make_shared<SceneItem>(shared_from_this(), item));
      }
    }
    Widget::addChildren(children, hiddenToo);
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
