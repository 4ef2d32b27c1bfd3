// Touches, and what a mouse can do of them. A gesture replaces the click that was written as it began.
#include <QGuiApplication>
#include <QStyleHints>
#include <cmath>

#include "runtime/probe/recorder/recorder.h"

namespace uit::probe::recorder {
namespace {

int roundedTo(int step, qreal number) { return qRound(number / step) * step; }

// The list, pager or row that Qt Quick has handed the movement to.
ElementPtr swipedBy(Finder& finder, QObject* grabber) {
  if (!grabber || !(grabber->property("dragging").toBool() || grabber->inherits("QQuickSwipeDelegate"))) return nullptr;
  auto* control = grabber->property("parent").value<QObject*>();
  const QObject* swiped = control && control->inherits("QQuickSwipeView") ? control : grabber;
  const Elements& all = finder.screen.all();
  const auto found = std::ranges::find(all, swiped, &Element::object);
  return found == all.end() ? nullptr : *found;
}

// The innermost element around this one that has both points in it.
ElementPtr around(ElementPtr element, QPoint one, QPoint other) {
  const auto holdsBoth = [&] { return element->rect().contains(one) && element->rect().contains(other); };
  while (element && element->parent && (dynamic_cast<Part*>(element.get()) || !holdsBoth())) element = element->parent;
  return element;
}

bool isLeftToTheMouse(const Element& element) {
  return element.object()->isWidgetType() && !Roles{Role::Element, Role::Clickable, Role::Label}.has(element.role);
}

}  // namespace

// Gives whether the event is kept from the app.
bool Recorder::observeTouch(QWindow* window, const QTouchEvent& event) {
  const QList<QEventPoint>& points = event.points();
  // Qt may announce a very short touch again when its finger has already lifted.
  if (points.isEmpty() || (event.type() == QEvent::TouchBegin && points[0].state() == QEventPoint::Released))
    return false;
  const QPointF position = points[0].globalPosition();
  const auto asMouse = [&](QEvent::Type type) {
    QMouseEvent mouse(type, window->mapFromGlobal(position), position, Qt::LeftButton, Qt::NoButton, event.modifiers(),
                      event.pointingDevice());
    mouse.setTimestamp(event.timestamp());
    return observe(window, mouse);
  };
  if (event.type() == QEvent::TouchBegin) {
    const QStyleHints& hints = *QGuiApplication::styleHints();
    const bool isSecond = event.timestamp() - std::exchange(lastTouchTime_, event.timestamp()) <
                              static_cast<quint64>(hints.mouseDoubleClickInterval()) &&
                          (position - pressPosition_).manhattanLength() < 2 * hints.touchDoubleTapDistance();
    if (asMouse(QEvent::MouseButtonPress)) return true;
    if (isSecond && points.size() == 1) doubleClick();
  }
  if (hidesRelease_ && event.type() != QEvent::TouchEnd) return true;
  if (points.size() > 1) spanFingers(window, {position, points[1].globalPosition()});
  stroke_.moveTo(event.timestamp(), position.toPoint());
  if (event.type() != QEvent::TouchEnd) return false;
  grabber_ = event.exclusiveGrabber(points[0]);
  if (!stroke_.hasTwoFingers()) return asMouse(QEvent::MouseButtonRelease);
  writePinch();
  return false;
}

void Recorder::spanFingers(QWindow* window, QLineF fingers) {
  if (!stroke_.hasTwoFingers()) {
    if (std::exchange(pressed_, std::nullopt)) journal_.write({}, {}, 1);
    Finder finder(Finder::Terse);
    const ElementPtr middle = elementAt(finder, window, fingers.center().toPoint());
    const ElementPtr pinched = around(middle, fingers.p1().toPoint(), fingers.p2().toPoint());
    pinched_ = pinched ? std::optional(nameElement(finder, pinched)) : std::nullopt;
  }
  stroke_.span(fingers);
}

// Two fingers never keep their distance or their angle exactly.
void Recorder::writePinch() {
  const std::optional<NamedElement> pinched = std::exchange(pinched_, std::nullopt);
  if (!pinched) return;
  const int percent = std::clamp(roundedTo(5, stroke_.scale() * 100), 5, 2000);
  const int degrees = std::clamp(roundedTo(5, stroke_.clockwiseDegrees()), -720, 720);
  if (std::abs(percent - 100) > 15) journal_.write(readingsOf("pinch", {}, *pinched, {percent}), *pinched);
  if (std::abs(degrees) > 15) journal_.write(readingsOf("rotate", {}, *pinched, {degrees}), *pinched);
}

bool Recorder::writeLongPress(const NamedElement& pressed) {
  const QStyleHints& hints = *QGuiApplication::styleHints();
  if (stroke_.duration() < static_cast<quint64>(hints.mousePressAndHoldInterval()) ||
      !stroke_.hasStayedWithin(hints.startDragDistance()))
    return false;
  if (!stroke_.isByFinger() && (!pressed.element->exists() || isLeftToTheMouse(*pressed.element))) return false;
  const Duration held =
      std::chrono::milliseconds(std::max(1000, roundedTo(500, static_cast<qreal>(stroke_.duration()))));
  journal_.write(readingsOf("longPress", {}, pressed, {held}), pressed, 1);
  return true;
}

// What the stroke has crossed, if no control of Qt Quick has taken it.
ElementPtr Recorder::strokedElement(Finder& finder, const NamedElement& pressed) {
  const ElementPtr& source = pressed.element;
  ElementPtr crossed = around(source, pressPosition_, pressPosition_ + stroke_.way());
  const bool isInView = isView(*crossed) && crossed->object() == source->object() && source->role != Role::Header;
  if (stroke_.isByFinger() && isInView) return crossed;
  // A mouse on a canvas draws, and its `Drag` has both ends.
  const bool isPlace = pressed.target.parts[0].role == Role::Point;
  if (!stroke_.isByFinger() && (isPlace || source->object()->isWidgetType())) return nullptr;
  const bool isSurface = Roles{Role::Element, Role::Clickable, Role::Label}.has(source->role);
  const QPoint way = stroke_.way();
  const bool goesStraightAcross =
      std::min(std::abs(way.x()), std::abs(way.y())) < way.manhattanLength() / 4 &&
      (std::abs(way.x()) > pressedRect_.width() / 3 || std::abs(way.y()) > pressedRect_.height() / 3);
  const ElementPtr under = elementAt(finder, source->window(), pressPosition_ + way);
  const bool staysOnIt = under && under->identity() == source->identity() && source->rect() == pressedRect_;
  return isSurface && goesStraightAcross && staysOnIt ? source : nullptr;
}

// Gives whether the stroke was a gesture.
bool Recorder::writeGesture(Finder& finder) {
  if (!pressed_ || !journal_.last({"click", "answer", "tick", "untick", "expand", "collapse"})) return false;
  if (writeLongPress(*pressed_)) return true;
  const QPoint way = stroke_.way();
  if (way.manhattanLength() < QGuiApplication::styleHints()->startDragDistance()) return false;
  ElementPtr swiped = swipedBy(finder, grabber_);
  if (!swiped && pressed_->element->exists()) swiped = strokedElement(finder, *pressed_);
  if (!swiped) return false;
  const char* direction =
      std::abs(way.x()) > std::abs(way.y()) ? (way.x() < 0 ? "left" : "right") : (way.y() < 0 ? "up" : "down");
  const NamedElement named = nameElement(finder, swiped);
  journal_.write(readingsOf(stroke_.endsMoving() ? "flick" : "swipe", {direction}, named), named, 1);
  return true;
}

}  // namespace uit::probe::recorder
