#include "runtime/probe/quick/item.h"

#include <QGuiApplication>
#include <QQuickRenderControl>
#include <QQuickWindow>
#include <algorithm>

#include "runtime/probe/core/scrolling.h"
#include "runtime/probe/core/text.h"

namespace uit::probe::quick {
namespace {

constexpr int pixelsPerLine = 20;

QQuickItem* flickableOfContent(const QQuickItem* content) {
  QQuickItem* outer = content->parentItem();
  return outer && outer->inherits("QQuickFlickable") && itemIn(outer, "contentItem") == content ? outer : nullptr;
}

// The part of the scene in which an item can be seen, as far up as the first flickable if `orScrolled`.
std::optional<QRectF> visiblePart(const QQuickItem* item, QRectF scene, bool orScrolled) {
  for (const QQuickItem* outer = item->parentItem(); outer; outer = outer->parentItem()) {
    if (orScrolled && flickableOfContent(outer)) return scene;
    if (outer->clip()) scene &= outer->mapRectToScene(outer->clipRect());
  }
  scene &= QRectF(QPointF(), item->window()->size());
  return scene.isEmpty() ? std::nullopt : std::optional(scene);
}

QRect sceneToScreen(QQuickWindow* scene, const QRectF& rect) {
  QPoint offset;
  const QWindow* host = QQuickRenderControl::renderWindowFor(scene, &offset);
  return rect.toRect().translated((host ? host : scene)->mapToGlobal(offset));
}

bool hasPressHandler(const QQuickItem* item) {
  return std::ranges::any_of(item->children(), [](const QObject* child) {
    return child->inherits("QQuickTapHandler") && child->property("enabled").toBool();
  });
}

bool takesClicks(const QQuickItem* item) {
  if (!item->isEnabled() || !item->acceptedMouseButtons().testFlag(Qt::LeftButton)) return false;
  if (item->inherits("QQuickMouseArea"))
    return item->property("enabled").toBool() && !item->property("propagateComposedEvents").toBool();
  // These accept buttons only to look at them, as does any item with a hover or wheel handler.
  if (item->inherits("QQuickOverlay")) return false;
  if (item->inherits("QQuickText") || (childOfClass(item, "QQuickPointerHandler") && !item->inherits("QQuickControl")))
    return hasPressHandler(item);
  return true;
}

// A SwipeDelegate keeps what it reveals behind itself, and hands the clicks on where its face has slid away.
bool isSwipedOpenAt(const QQuickItem* item, QPointF point) {
  const QObject* swipe = item->inherits("QQuickSwipeDelegate") ? objectOf(item->property("swipe")) : nullptr;
  if (!swipe || !swipe->property("complete").toBool()) return false;
  const QQuickItem* face = itemIn(item, "background") ? itemIn(item, "background") : itemIn(item, "contentItem");
  return !face || !face->contains(face->mapFromScene(point));
}

// The topmost item at this point of the scene that is the target, takes the click, or hides what is under it.
QQuickItem* topItemAt(QQuickItem* item, QPointF point, const QQuickItem* target, qreal opacity) {
  if (!item->isVisible()) return nullptr;
  opacity *= item->opacity();
  const bool inside = item->contains(item->mapFromScene(point));
  if (item->clip() && !inside) return nullptr;
  const QList<QQuickItem*> children = inPaintOrder(item);
  for (auto child = children.rbegin(); child != children.rend(); ++child) {
    if ((*child)->z() < 0 && inside && (item == target || takesClicks(item)) && !isSwipedOpenAt(item, point)) break;
    if (QQuickItem* top = topItemAt(*child, point, target, opacity)) return top;
  }
  if (!inside || item == target || takesClicks(item)) return inside ? item : nullptr;
  // A mouse area is often declared before the picture that it serves.
  const bool dressesTarget =
      target->isAncestorOf(item) || (target->inherits("QQuickMouseArea") && target->parentItem()->isAncestorOf(item));
  return !dressesTarget && opacity == 1 && isOpaqueRectangle(item) ? item : nullptr;
}

QString ownTooltip(const QQuickItem* item) {
  const QObject* tip = childOfClass(item, "QQuickToolTipAttached");
  if (!tip) tip = childOfClass(item, "QQuickToolTip");
  return tip ? plainText(tip->property("text").toString()) : QString();
}

// A disabled button shows no tooltip, so apps put it on an item of the same size, over it or around it.
QList<QQuickItem*> itemsInPlaceOf(const QQuickItem* item) {
  QQuickItem* parent = item->parentItem();
  if (!parent) return {};
  QList<QQuickItem*> others = item->childItems();
  if (parent->childItems().size() <= 4) others += parent->childItems();
  others += parent;
  others.removeIf([&](const QQuickItem* other) {
    return other == item || item->mapRectFromItem(other, boxOf(other)) != boxOf(item);
  });
  return others;
}

bool scrollAxis(QQuickItem* flickable, const char* position, qreal start, qreal length, qreal room) {
  const qreal distance = distanceToShow(start, length, room);
  if (std::abs(distance) < 1) return false;
  flickable->setProperty(position, flickable->property(position).toReal() + distance);
  return true;
}

}  // namespace

bool isOpaqueRectangle(const QQuickItem* item) {
  return item->inherits("QQuickRectangle") && item->property("color").value<QColor>().alpha() == 255;
}

void Item::addChildren(Elements& children, bool hiddenToo) {
  for (QQuickItem* child : item()->childItems()) {
    if (hiddenToo || child->isVisible()) children.push_back(adaptItem(child));
  }
}

bool Item::showsInParent() const {
  const QQuickItem* own = item();
  if (!own->isVisible() || own->opacity() == 0 || own->scale() == 0 || !own->window()) return false;
  const QQuickItem* flickable = own->parentItem() ? flickableOfContent(own->parentItem()) : nullptr;
  const QQuickItem* pager = flickable ? flickable->parentItem() : nullptr;
  if (pager && pager->inherits("QQuickSwipeView")) return itemIn(pager, "currentItem") == own;
  // An item with no size may still have children that show.
  if (boxOf(own).isEmpty())
    return !own->clip() && ((role == Role::Label && title().isEmpty()) || !own->childItems().isEmpty());
  return own->inherits("QQuickOverlay") || flickableOfContent(own) ||
         visiblePart(own, own->mapRectToScene(boxOf(own)), true);
}

QString Item::accessibleName() const {
  const QObject* attached = childOfClass(object(), "QQuickAccessibleAttached");
  const QString name = attached ? attached->property("name").toString() : QString();
  // Controls tell screen readers their own text, mnemonic and all.
  return !name.isEmpty() && name == get("text").toString() ? QString() : name;
}

QString Item::tooltip() const {
  QString tip = ownTooltip(item());
  const auto isButton = [](const QQuickItem* one) { return one->inherits("QQuickAbstractButton"); };
  if (tip.isEmpty() != isButton(item())) return tip;
  for (const QQuickItem* other : itemsInPlaceOf(item())) {
    if (isButton(other) && ownTooltip(other).isEmpty()) return {};
    if (tip.isEmpty() && !isButton(other)) tip = ownTooltip(other);
  }
  return tip;
}

QString Item::id() const {
  // Qt names a control's content item after the control's type.
  if (object()->inherits("QQuickContentItem")) return {};
  return objectNameOrQmlId(object());
}

bool Item::isGroup() const { return Element::isGroup() || is(Role::Popup) || object()->inherits("QQuickFlickable"); }

std::optional<bool> Item::state(State state) const {
  if (state == State::Enabled) return item()->isEnabled();
  return state == State::Focused ? std::optional(item()->hasActiveFocus()) : std::nullopt;
}

QWindow* Item::window() const {
  QWindow* host = item()->window() ? QQuickRenderControl::renderWindowFor(item()->window()) : nullptr;
  return host ? host : item()->window();
}

QRect Item::onScreen(const QQuickItem* item, const QRectF& local) {
  return item->window() ? sceneToScreen(item->window(), item->mapRectToScene(local)) : QRect();
}

QRectF Item::localArea(Aim aim) const {
  if (aim == Aim::Expander || aim == Aim::CloseButton) return {};
  if (aim == Aim::Surface && !item()->size().isEmpty()) return {QPointF(), item()->size()};
  return boxOf(item()).isEmpty() ? item()->childrenRect() : boxOf(item());
}

QRect Item::area(Aim aim) const {
  if (!item()->isVisible() || !item()->window()) return {};
  const auto visible = visiblePart(item(), item()->mapRectToScene(localArea(aim)), false);
  return visible ? sceneToScreen(item()->window(), *visible) : QRect();
}

Hit Item::hitAt(QPoint point) const {
  QQuickItem* own = item();
  if (!own->window()) throwGone();
  const QPoint origin = sceneToScreen(own->window(), QRectF()).topLeft();
  QQuickItem* top = topItemAt(own->window()->contentItem(), point - origin, own, 1);
  if (top == own) return {Hit::Own, top};
  if (!top) return {};
  const bool isBareArea = top->inherits("QQuickMouseArea");
  if (own->isAncestorOf(top)) return {isBareArea && top->parentItem() == own ? Hit::Own : Hit::Child, top};
  // A text or a picture is clicked through the mouse area that lies over it.
  return {isBareArea && !takesClicks(own) && top->parentItem()->isAncestorOf(own) ? Hit::Own : Hit::Other, top};
}

bool Item::reveal(Aim aim) {
  bool changed = false;
  for (QPointer<QQuickItem> outer = item()->parentItem(); outer; outer = outer ? outer->parentItem() : nullptr) {
    const QPointer<QQuickItem> flickable = flickableOfContent(outer);
    if (!flickable || (flickable->parentItem() && flickable->parentItem()->inherits("QQuickSwipeView"))) continue;
    // Its margins are where bars may float over it.
    const auto margin = [&](const char* name) { return flickable->property(name).toReal(); };
    const QRectF room = boxOf(flickable).marginsRemoved(
        {margin("leftMargin"), margin("topMargin"), margin("rightMargin"), margin("bottomMargin")});
    const QRectF place = flickable->mapRectFromItem(item(), localArea(aim)).translated(-room.topLeft());
    const auto overflows = [&](const char* content, qreal room) {
      return flickable && flickable->property(content).toReal() > room;
    };
    if (overflows("contentWidth", room.width()))
      changed |= scrollAxis(flickable, "contentX", place.left(), place.width(), room.width());
    if (overflows("contentHeight", room.height()))
      changed |= scrollAxis(flickable, "contentY", place.top(), place.height(), room.height());
  }
  return changed;
}

std::optional<std::string> Item::obstacle() const {
  const QQuickItem* popup = nullptr;
  for (const QQuickItem* outer = item(); outer; outer = outer->parentItem()) {
    if (outer->inherits("QQuickStackView") && outer->property("busy").toBool())
      return "is on a page that is still sliding";
    if (outer->inherits("QQuickPopupItem")) popup = outer;
  }
  // A drawer that is always in place may never have been opened.
  if (popup && !popup->parent()->property("opened").toBool() && popup->parent()->property("position") != 1.0) {
    return "is in a popup that is still opening or closing";
  }
  if (!item()->window()) throwGone();
  for (const QQuickItem* overlay : item()->window()->contentItem()->childItems()) {
    if (!overlay->inherits("QQuickOverlay")) continue;
    const QList<QQuickItem*> stack = inPaintOrder(overlay);
    for (auto other = stack.rbegin(); other != stack.rend() && *other != popup; ++other) {
      const bool isModal = (*other)->inherits("QQuickPopupItem") && (*other)->isVisible() &&
                           (*other)->parent()->property("modal").toBool();
      if (isModal) return "is behind a modal popup";
    }
  }
  return std::nullopt;
}

void Item::scrollBy(int lines) {
  QQuickItem* flickable = firstOfClass(item(), {"QQuickFlickable"});
  if (!flickable) lacks("be scrolled directly");
  const qreal top = flickable->property("originY").toReal();
  const qreal bottom = top + std::max<qreal>(0, flickable->property("contentHeight").toReal() - flickable->height());
  flickable->setProperty("contentY",
                         std::clamp(flickable->property("contentY").toReal() + lines * pixelsPerLine, top, bottom));
}

// Handlers have no method to call, so the scene gets the events, without the pointer.
void Item::sendClicks(Qt::MouseButton button, int count) {
  reveal(Aim::Body);
  const QPointer<QQuickWindow> scene = item()->window();
  const QPointF point = item()->mapToScene(localArea(Aim::Body).center());
  const auto send = [&](QEvent::Type type) {
    if (!scene) return;
    const Qt::MouseButtons down = type == QEvent::MouseButtonRelease ? Qt::NoButton : button;
    QMouseEvent event(type, point, point, scene->mapToGlobal(point), button, down,
                      QGuiApplication::keyboardModifiers());
    QCoreApplication::sendEvent(scene, &event);
  };
  for (int done = 0; done < count; ++done) {
    send(QEvent::MouseButtonPress);
    if (done > 0) send(QEvent::MouseButtonDblClick);
    send(QEvent::MouseButtonRelease);
  }
}

}  // namespace uit::probe::quick
