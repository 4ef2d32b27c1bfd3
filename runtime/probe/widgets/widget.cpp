#include "runtime/probe/widgets/widget.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QBackingStore>
#include <QContextMenuEvent>
#include <QGraphicsEffect>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QHeaderView>
#include <QMdiArea>
#include <QMdiSubWindow>
#include <QScrollArea>
#include <QScrollBar>

#include "runtime/probe/core/scrolling.h"
#include "runtime/probe/core/text.h"

namespace uit::probe::widgets {
namespace {

// Such a child is no part of what the area shows, and gets the clicks that are meant for that.
bool floatsOverViewport(const QWidget* widget, const QWidget* child, QPoint point) {
  const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
  return area && child != area->viewport() && !area->viewport()->isAncestorOf(child) &&
         area->viewport()->geometry().contains(area->mapFromGlobal(point));
}

// Unlike a tooltip, it offers something to choose or press, as a list of suggestions does.
bool holdsControls(const QWidget* window) {
  const auto isControl = [](const QWidget* one) {
    return one->inherits("QAbstractItemView") || one->inherits("QAbstractButton") || one->inherits("QLineEdit");
  };
  return isControl(window) || std::ranges::any_of(window->findChildren<QWidget*>(), isControl);
}

// Qt calls the outermost widget in a graphics scene a window too.
bool isOwnWindow(const QWidget* widget) { return widget->isWindow() && !widget->graphicsProxyWidget(); }

QString titleOfWindow(const QWidget* window) {
  QString title = window->windowTitle();
  if (title.isEmpty() && window->windowHandle()) return window->windowHandle()->title();
  // A doubled placeholder stands for itself.
  QStringList pieces = title.split("[*][*]");
  for (QString& piece : pieces) piece.replace("[*]", window->isWindowModified() ? "*" : "");
  return pieces.join("[*]");
}

bool scrollToShow(QAbstractScrollArea* area, const QRect& wanted) {
  const QRect room = area->viewport()->rect();
  if (room.contains(wanted)) return false;
  const QPoint before(area->horizontalScrollBar()->value(), area->verticalScrollBar()->value());
  if (auto* view = qobject_cast<QAbstractItemView*>(area)) {
    view->scrollTo(view->indexAt(wanted.center()));
  } else {
    const int direction = area->isRightToLeft() ? -1 : 1;
    area->horizontalScrollBar()->setValue(before.x() +
                                          direction * distanceToShow(wanted.left(), wanted.width(), room.width()));
    area->verticalScrollBar()->setValue(before.y() + distanceToShow(wanted.top(), wanted.height(), room.height()));
  }
  return before != QPoint(area->horizontalScrollBar()->value(), area->verticalScrollBar()->value());
}

}  // namespace

bool isOfTheApp(const QWidget* widget) {
  const char* name = widget->metaObject()->className();
  return name[0] != 'Q' || !QChar::isUpper(name[1]);
}

bool hasPointingCursor(const QWidget* widget) {
  return widget->testAttribute(Qt::WA_SetCursor) && widget->cursor().shape() == Qt::PointingHandCursor;
}

QAbstractScrollArea* areaOfViewport(const QWidget* widget) {
  auto* area = qobject_cast<QAbstractScrollArea*>(widget->parentWidget());
  return area && area->viewport() == widget ? area : nullptr;
}

Widget::Widget(QWidget* widget, Role role) : Element(widget, role) {
  if (!isOwnWindow(widget)) return;
  const Qt::WindowType type = widget->windowType();
  if (type == Qt::ToolTip && holdsControls(widget)) {
    alsoRoles.add(Role::Popup);
    if (role == Role::Element) this->role = Role::Popup;
  } else if (type == Qt::ToolTip) {
    // Tooltips come and go by the clock, so only a target that names one finds it.
    rolesIfNamed = {Role::Popup, role};
    this->role = Role::Element;
  } else if (role == Role::Element) {
    this->role = type == Qt::Popup ? Role::Popup : Role::Window;
  } else if (role == Role::Menu) {
    alsoRoles.add(Role::Popup);
  } else if (role == Role::Dialog) {
    rolesIfNamed.add(Role::Window);
  }
}

bool Widget::isInnerPart(const QWidget* child) const { return areaOfViewport(child) != nullptr; }

void Widget::addChildren(Elements& children, bool hiddenToo) {
  const QWidget* own = widget();
  if (own->children().isEmpty()) return;
  const auto addFrom = [&](const QWidget* holder, auto skip) {
    for (QObject* object : holder->children()) {
      if (!object->isWidgetType()) continue;
      auto* child = static_cast<QWidget*>(object);
      if (!child->isWindow() && (hiddenToo || child->isVisible()) && !skip(child))
        children.push_back(adaptWidget(child));
    }
  };
  const auto* area = qobject_cast<const QAbstractScrollArea*>(own);
  if (!area) return addFrom(own, [&](const QWidget* child) { return isInnerPart(child); });
  addFrom(area->viewport(), [](const QWidget*) { return false; });
  addFrom(area, [&](const QWidget* child) {
    return child == area->viewport() || child->objectName().startsWith("qt_scrollarea_") ||
           qobject_cast<const QHeaderView*>(child) || child->inherits("QTableCornerButton");
  });
}

bool Widget::showsInParent() const {
  const QWidget* own = widget();
  if (!own->isVisible() || own->isWindow()) return own->isVisible() || overflowButtonFor(own);
  const auto* fading = qobject_cast<const QGraphicsOpacityEffect*>(own->graphicsEffect());
  if (fading && fading->isEnabled() && fading->opacity() == 0) return false;
  const QRect place = own->geometry();
  // A label with no text may be given no room, and is still there to be read.
  if (place.isEmpty()) return role == Role::Label && title().isEmpty();
  return place.intersects(own->parentWidget()->rect()) || areaOfViewport(own->parentWidget());
}

QString Widget::title() const {
  return role == Role::Window || role == Role::Dialog ? titleOfWindow(widget()) : QString();
}

QString Widget::tooltip() const { return plainText(widget()->toolTip()); }

bool Widget::isGroup() const {
  return Element::isGroup() || is(Role::Window) || qobject_cast<QAbstractScrollArea*>(object()) != nullptr;
}

std::optional<bool> Widget::state(State state) const {
  const QWidget* own = widget();
  if (state == State::Enabled) return own->isEnabled();
  if (state != State::Focused) return std::nullopt;
  const QWidget* focused = QApplication::focusWidget();
  if (isOwnWindow(own)) return own->isActiveWindow();
  // A completer's list has the focus only on the editor's behalf.
  return own->hasFocus() ||
         (focused && own->isAncestorOf(focused) && (Element::isGroup() || is(Role::Window) || isInnerPart(focused)));
}

QWindow* Widget::window() const {
  QGraphicsView* host = viewEmbedding(widget());
  return host ? Widget(host).window() : widget()->window()->windowHandle();
}

QRect Widget::rect() const {
  const QWidget* standIn = overflowButtonFor(widget());
  const QWidget* placed = standIn ? standIn : widget();
  return onScreen(placed, placed->rect());
}

QRect Widget::onScreen(const QWidget* widget, const QRect& local) {
  const QPoint corner = widget->mapToGlobal(local.topLeft());
  // A scene may be scaled.
  return viewEmbedding(widget) ? QRect::span(corner, widget->mapToGlobal(local.bottomRight()))
                               : QRect(corner, local.size());
}

QRect Widget::localArea(Aim aim) const {
  if (aim == Aim::Expander || aim == Aim::CloseButton) return {};
  const auto* area = qobject_cast<QAbstractScrollArea*>(object());
  return area ? area->viewport()->geometry() : widget()->rect();
}

QRect Widget::clipped(const QWidget* widget, const QRect& local) {
  QRect visible = local & widget->rect();
  for (; !widget->isWindow(); widget = widget->parentWidget()) {
    visible = visible.translated(widget->pos()) & widget->parentWidget()->rect();
  }
  if (visible.isEmpty() || !widget->isVisible()) return {};
  QGraphicsView* host = viewEmbedding(widget);
  return host ? onScreen(widget, visible) & Widget(host).area(Aim::Body) : onScreen(widget, visible);
}

QRect Widget::area(Aim aim) const { return widget()->isVisible() ? clipped(widget(), localArea(aim)) : QRect(); }

Hit Widget::hitAt(QPoint point) const {
  QWidget* own = widget();
  QWidget* top = own->window();
  if (!own->isVisible()) return {};
  if (QGraphicsView* host = viewEmbedding(own)) {
    if (const Hit hit = hitInScene(host, top->graphicsProxyWidget(), point); hit.kind == Hit::Other) return hit;
  }
  QWidget* taker = top->childAt(top->mapFromGlobal(point));
  if (!taker) taker = top;
  // A widget that lets clicks through is hit wherever its parent is.
  if (taker == own || taker->isAncestorOf(own)) {
    const bool masked = !own->mask().isEmpty() && !own->mask().contains(own->mapFromGlobal(point));
    return {masked ? Hit::Other : Hit::Own, taker};
  }
  if (!own->isAncestorOf(taker) || floatsOverViewport(own, taker, point)) return {Hit::Other, taker};
  return {taker->parentWidget() == own && isInnerPart(taker) ? Hit::Own : Hit::Child, taker};
}

bool Widget::bringIntoView(QWidget* widget, const QRect& local) {
  const QPointer<QWidget> guard = widget;
  bool changed = unfoldToolbarsFor(widget);
  for (QPointer<QWidget> outer = guard; guard && outer && !outer->isWindow();
       outer = outer ? outer->parentWidget() : nullptr) {
    if (auto* document = qobject_cast<QMdiSubWindow*>(outer); document && document->mdiArea()) {
      // Another document may lie on top, as another window might.
      changed |= document->mdiArea()->currentSubWindow() != document;
      document->mdiArea()->setActiveSubWindow(document);
    } else if (QAbstractScrollArea* area = outer == widget ? nullptr : areaOfViewport(outer)) {
      changed |= scrollToShow(area, QRect(widget->mapTo(outer, local.topLeft()), local.size()));
    }
  }
  QGraphicsView* host = guard ? viewEmbedding(widget) : nullptr;
  if (!host) return changed;
  const auto placeIn = [&](const QWidget* outer) {
    const QRect place = onScreen(widget, local);
    return QRect(outer->mapFromGlobal(place.topLeft()), place.size());
  };
  changed |= scrollToShow(host, placeIn(host->viewport()));
  return bringIntoView(host, placeIn(host)) || changed;
}

bool Widget::reveal(Aim aim) { return bringIntoView(widget(), localArea(aim)); }

void Widget::sendMouse(std::initializer_list<QEvent::Type> types, QPoint point) {
  const auto* area = qobject_cast<QAbstractScrollArea*>(object());
  const QPointer<QWidget> receiver = area ? area->viewport() : widget();
  for (const QEvent::Type type : types) {
    if (!receiver) return;
    const Qt::MouseButtons down = type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, receiver->mapFromGlobal(point), point, Qt::LeftButton, down,
                      QGuiApplication::keyboardModifiers());
    QCoreApplication::sendEvent(receiver, &event);
  }
}

void Widget::sendClick(QPoint point) { sendMouse({QEvent::MouseButtonPress, QEvent::MouseButtonRelease}, point); }

void Widget::sendDoubleClick(QPoint point) {
  sendMouse(
      {QEvent::MouseButtonPress, QEvent::MouseButtonRelease, QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease},
      point);
}

void Widget::sendContextMenu(QPoint point) {
  const auto* area = qobject_cast<QAbstractScrollArea*>(object());
  QWidget* receiver = area ? area->viewport() : widget();
  QContextMenuEvent event(QContextMenuEvent::Mouse, receiver->mapFromGlobal(point), point);
  QCoreApplication::sendEvent(receiver, &event);
}

QImage Widget::backingImage() const {
  QBackingStore* store = widget()->backingStore();
  const QPaintDevice* device = store ? store->paintDevice() : nullptr;
  return device && device->devType() == QInternal::Image ? *static_cast<const QImage*>(device) : QImage();
}

void Widget::click() { sendClick(onScreen(widget(), localArea(Aim::Body)).center()); }

void Widget::doubleClick() { sendDoubleClick(onScreen(widget(), localArea(Aim::Body)).center()); }

void Widget::openContextMenu() { sendContextMenu(rect().center()); }

void Widget::scrollBy(int lines) {
  const auto* area = qobject_cast<QAbstractScrollArea*>(object());
  if (!area) lacks("be scrolled directly");
  QScrollBar* bar = area->verticalScrollBar();
  bar->setValue(bar->value() + lines * bar->singleStep());
}

}  // namespace uit::probe::widgets
