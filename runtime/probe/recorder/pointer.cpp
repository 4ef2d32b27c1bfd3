// Clicks. A click is written as the button goes down, and replaced if it proves to be something else.
#include <QGuiApplication>
#include <QStyleHints>

#include "runtime/probe/core/windows.h"
#include "runtime/probe/recorder/commands.h"
#include "runtime/probe/recorder/highlight.h"
#include "runtime/probe/recorder/key_kinds.h"
#include "runtime/probe/recorder/recorder.h"

namespace uit::probe::recorder {
namespace {

Readings clickReadings(Finder& finder, const NamedElement& named, QPoint position) {
  const Element& element = *named.element;
  Readings clicks = readingsOf("click", {}, named);
  const bool isPart = element.role == Role::Item || element.role == Role::Cell;
  if (isPart && element.area(Aim::Expander).contains(position))
    return readingsOf(element.isIn(State::Expanded) ? "collapse" : "expand", {}, named);
  if (element.role == Role::Tab && element.area(Aim::CloseButton).contains(position))
    return readingsOf("close", {}, named);
  if (const std::optional<bool> checked = element.state(State::Checked)) {
    Readings ticks = readingsOf(*checked ? "untick" : "tick", {}, named);
    const bool hasTwoStates = element.role == Role::Checkbox && !element.object()->property("tristate").toBool();
    if (isButton(element)) return hasTwoStates ? ticks + clicks : clicks + ticks;
    if ((isPart || element.role == Role::Section) && element.area(Aim::CheckBox).contains(position)) return ticks;
  }
  if (element.role == Role::Button) return buttonReadings(finder, named);
  if ((element.role != Role::Item && element.role != Role::Tab) || !element.parent || !element.state(State::Selected))
    return clicks;
  const Path path = element.role == Role::Item ? named.target.parts[0].path : Path{element.title().toStdString()};
  for (const Target& owner : accountsOf(finder, element.parent)) clicks.emplace_back(List{"select", path, owner});
  return clicks;
}

Readings checksOf(const NamedElement& named) {
  Element& element = *named.element;
  Readings checks;
  const auto offer = [&](const char* verb, const List& after) {
    checks.emplace_back(readingsOf(verb, {}, named, after));
  };
  if (isView(element) || element.role == Role::Combo) offer("hasRows", {Int{entryCountOf(element)}});
  if (!isView(element) && element.role != Role::Password && !textOf(element).isEmpty())
    offer("shows", {textOf(element).toStdString()});
  offer("exists", {});
  offer("is", {element.state(State::Enabled) == false ? "disabled" : "enabled"});
  for (const auto& [state, word] : {std::pair(State::Checked, "checked"), std::pair(State::Selected, "selected")}) {
    if (element.state(state)) offer(element.isIn(state) ? "is" : "isNot", {word});
  }
  if (!element.tooltip().isEmpty()) offer("hasTooltip", {element.tooltip().toStdString()});
  // The recorder gives the picture its name.
  offer("looksLike", {""});
  return checks;
}

bool isFar(QPoint one, QPoint other) {
  return (one - other).manhattanLength() >= QGuiApplication::styleHints()->startDragDistance();
}

}  // namespace

void Recorder::press(QWindow* window, const QMouseEvent& event) {
  pressed_.reset();
  pressPosition_ = event.globalPosition().toPoint();
  stroke_.begin(event.timestamp(), pressPosition_, event.deviceType() == QInputDevice::DeviceType::TouchScreen);
  journal_.setByFinger(stroke_.isByFinger());
  if (inputs_.popupIsOpen()) return inputs_.touch();
  Finder finder(Finder::Terse);
  const ElementPtr element = elementAt(finder, window, pressPosition_);
  if (element && leavesToFileDialog(*element)) return;
  // A button or a menu may work on what the keys have selected.
  if (element && (isButton(*element) || element->role == Role::Menuitem || event.button() == Qt::RightButton)) {
    if (selectsText_) writeCursorKeys();
    edits_.prepareForCommand();
  }
  inputs_.leaveCellAt(pressPosition_);
  cursorKeys_.clear();
  selectsText_ = false;
  pressedInMenu_ = element && Roles{Role::Menuitem, Role::Menu, Role::Menubar}.has(element->role);
  if (pressedInMenu_) {
    if (element->role == Role::Menuitem && !menuIsOpen(finder)) openedMenu_ = nameElement(finder, element);
    return;
  }
  if (menuIsOpen(finder)) {
    dismissMenu();
    // Only a Quick menu lets the click through.
    if (windows().topPopup() || !element || !isButton(*element)) return;
  }
  openedMenu_.reset();
  if (element && element->state(State::Enabled) != false) click(finder, element, event);
}

void Recorder::click(Finder& finder, const ElementPtr& element, const QMouseEvent& event) {
  if (event.button() == Qt::RightButton) {
    const NamedElement named = nameElementAt(finder, element, pressPosition_);
    return journal_.write(readingsOf("rightClick", {}, named), named);
  }
  const bool isField = element->role == Role::Field || element->role == Role::Password;
  // On X11 that pastes.
  if (event.button() == Qt::MiddleButton && isField) return inputs_.watch(finder, element);
  if (event.button() != Qt::LeftButton) return;
  if (Roles{Role::Combo, Role::Spinbox, Role::Slider}.has(element->role) ||
      (isField && editedBy(finder, element) != element))
    return inputs_.watch(finder, element);
  inputs_.forget();
  // A press outside the body is on a scroll bar.
  if ((isView(*element) || element->role == Role::Element) && !element->area(Aim::Body).contains(pressPosition_))
    return;
  pressed_ = nameElementAt(finder, element, pressPosition_);
  noteDragStart(finder, *element);
  if (hasSeveralLines(*element)) edits_.noteClick(finder, element);
  const QString held = prefixOfModifiers(event.modifiers() & ~Qt::KeypadModifier);
  journal_.write(held.isEmpty() ? clickReadings(finder, *pressed_, pressPosition_)
                                : readingsOf("clickHolding", {}, *pressed_, {held.chopped(1).toStdString()}),
                 *pressed_);
}

// Qt has sent the second press just before.
void Recorder::doubleClick() {
  // To a button it is two clicks.
  if (!pressed_ || (isButton(*pressed_->element) && pressed_->element->role != Role::Clickable)) return;
  if (journal_.countLast({"click"}, *pressed_->element) >= 2)
    journal_.write(readingsOf("doubleClick", {}, *pressed_), *pressed_, 2);
  pressed_.reset();
}

void Recorder::release(QWindow* window, const QMouseEvent& event) {
  const QPoint position = event.globalPosition().toPoint();
  if (!stroke_.isByFinger()) grabber_ = event.exclusiveGrabber(event.points().first());
  stroke_.moveTo(event.timestamp(), position);
  Finder finder(Finder::Terse);
  if (writeGesture(finder)) {
    openedMenu_.reset();
  } else if (!inputs_.popupIsOpen() && (pressedInMenu_ || (isFar(position, pressPosition_) && menuIsOpen(finder)))) {
    const ElementPtr item = elementAt(finder, window, position);
    if (item && item->role == Role::Menuitem) choose(finder, *item);
  } else if (pressed_ && isFar(position, pressPosition_)) {
    drop(window, position, false);
  } else if (!pressed_) {
    inputs_.touch();
  }
  pressed_.reset();
}

void Recorder::pick(QWindow* window, QPoint position) {
  Finder finder(Finder::Terse);
  const ElementPtr element = elementAt(finder, window, position);
  highlight({});
  if (!element) return journal_.offerChecks({}, position);
  Readings checks = checksOf(nameElement(finder, element));
  ElementPtr view = element->parent;
  while (view && view->role == Role::Row) view = view->parent;
  if (view && isView(*view))
    checks.emplace_back(readingsOf("hasRows", {}, nameElement(finder, view), {Int{entryCountOf(*view)}}));
  journal_.offerChecks(checks, position);
}

}  // namespace uit::probe::recorder
