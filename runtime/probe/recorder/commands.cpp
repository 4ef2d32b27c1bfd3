#include "runtime/probe/recorder/commands.h"

#include <QAction>
#include <QSet>

#include "runtime/probe/core/text.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/recorder/key_kinds.h"

namespace uit::probe::recorder {
namespace {

const Element* dialogAround(const Element& element) {
  const Element* outer = &element;
  while (outer && outer->role != Role::Dialog) outer = outer->parent.get();
  return outer;
}

// The action that opens a QMenu is its child, and has its title.
const QAction* openerOf(const QObject& menu) {
  for (const QAction* action : menu.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
    if (action->text() == menu.property("title") && !action->associatedObjects().contains(&menu)) return action;
  }
  return nullptr;
}

// Empty if the action is under no menu bar.
Path menuPathOf(const QAction& action, int depthLeft = 8) {
  for (const QObject* holder : action.associatedObjects()) {
    const QAction* opener = depthLeft > 0 && holder->inherits("QMenu") ? openerOf(*holder) : nullptr;
    Path path = opener ? menuPathOf(*opener, depthLeft - 1) : Path();
    if (path.empty() && !holder->inherits("QMenuBar")) continue;
    path.push_back(tidyName(withoutMnemonic(action.text())).toStdString());
    return path;
  }
  return {};
}

Readings actionReadings(const QAction& action) {
  Readings readings;
  if (const Path path = menuPathOf(action); !path.empty()) readings.emplace_back(List{"chooseFromMenu", path});
  for (const QKeySequence& keys : action.shortcuts())
    readings.emplace_back(List{"press", keys.toString().toStdString()});
  return readings;
}

QList<QAction*> actionsIn(const Element& root) { return root.object()->findChildren<QAction*>(); }

ElementPtr currentItemOfPopup(Finder& finder) {
  for (const ElementPtr& view : finder.screen.all()) {
    if (view->role != Role::List || view->window() != windows().topPopup()) continue;
    for (const ElementPtr& item : partsOf(finder, view, {.role = Role::Item})) {
      if (item->isIn(State::Selected)) return item;
    }
  }
  return nullptr;
}

ElementPtr buttonOfKey(Finder& finder, bool isEnter) {
  for (const ElementPtr& button : finder.screen.all()) {
    if (button->role != Role::Button || !button->isIn(State::Enabled) || button->window() != windows().active())
      continue;
    if (isEnter ? dialogAround(*button) && button->object()->property("default").toBool()
                : button->isIn(State::Focused))
      return button;
  }
  return nullptr;
}

}  // namespace

Readings buttonReadings(Finder& finder, const NamedElement& named) {
  const Element& button = *named.element;
  Readings clicks = readingsOf("click", {}, named);
  for (const QAction* action :
       button.object()->inherits("QToolButton") ? actionsIn(rootOf(button)) : QList<QAction*>()) {
    if (action->associatedObjects().contains(button.object())) clicks = clicks + actionReadings(*action);
  }
  const Names names = finder.screen.namesOf(button);
  const Element* dialog = dialogAround(button);
  if (!dialog || names.isEmpty()) return clicks;
  const Readings answer{Value(List{"answer", names[0].toStdString()})};
  const QObject* holder = button.object()->parent();
  const bool isAnswer = holder && holder->inherits("QDialogButtonBox") && !dialog->is(Role::MainWindow);
  return isAnswer ? answer + clicks : clicks + answer;
}

Readings shortcutReadings(Finder& finder, QObject* receiver) {
  const auto* action = qobject_cast<QAction*>(receiver);
  Readings readings = action ? actionReadings(*action) : Readings();
  for (const ElementPtr& button : Elements(finder.screen.all())) {
    if (button->role == Role::Button &&
        (action ? action->associatedObjects().contains(button->object()) : button->object() == receiver))
      readings = readings + buttonReadings(finder, nameElement(finder, button));
  }
  return readings;
}

Readings shortcutsOfMenuItem(Finder& finder, const Path& path) {
  Path tidy;
  for (const std::string& name : path) tidy.push_back(tidyName(toQt(name)).toStdString());
  for (const ElementPtr& root : finder.screen.roots()) {
    for (const QAction* action : actionsIn(*root)) {
      if (!action->shortcut().isEmpty() && menuPathOf(*action) == tidy) return actionReadings(*action);
    }
  }
  return {};
}

ElementPtr itemWithMnemonic(Finder& finder, const QKeyEvent& event) {
  const QKeySequence mnemonic(Qt::ALT | static_cast<Qt::Key>(event.key()));
  QSet<const QAction*> actions;
  Elements items;
  for (const ElementPtr& root : finder.screen.roots()) {
    for (const QAction* action : actionsIn(*root)) {
      if (QKeySequence::mnemonic(action->text()) == mnemonic) actions.insert(action);
    }
  }
  for (const ElementPtr& item : finder.screen.all()) {
    const auto isIts = [&](const QAction* action) {
      return action->associatedObjects().contains(item->object()) && withoutMnemonic(action->text()) == item->title();
    };
    if (item->role == Role::Menuitem && item->window() == windows().topPopup() && std::ranges::any_of(actions, isIts))
      items.push_back(item);
  }
  return items.size() == 1 ? items.front() : nullptr;
}

Readings clickReadingsOfKey(Finder& finder, const QKeyEvent& event) {
  const bool isEnter = isEnterKey(event);
  if ((!isEnter && event.key() != Qt::Key_Space) || (event.modifiers() & ~Qt::KeypadModifier)) return {};
  if (windows().topPopup()) {
    const ElementPtr item = isEnter ? currentItemOfPopup(finder) : nullptr;
    return item ? readingsOf("click", {}, nameElement(finder, item)) : Readings();
  }
  const ElementPtr button = buttonOfKey(finder, isEnter);
  return button ? buttonReadings(finder, nameElement(finder, button)) : Readings();
}

}  // namespace uit::probe::recorder
