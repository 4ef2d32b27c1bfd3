// However a menu was walked, the step is the item that was chosen.
#include <algorithm>

#include "runtime/probe/recorder/commands.h"
#include "runtime/probe/recorder/key_kinds.h"
#include "runtime/probe/recorder/recorder.h"

namespace uit::probe::recorder {

bool Recorder::menuIsOpen(Finder& finder) {
  return std::ranges::any_of(finder.screen.all(),
                             [](const ElementPtr& each) { return each->role == Role::Menu && each->layer > 0; });
}

void Recorder::choose(Finder& finder, Element& item) {
  cursorKeys_.clear();
  if (!item.isIn(State::Enabled) || item.as<HasRows>()) return;
  Elements way;
  for (const ElementPtr& each : finder.screen.all()) {
    if (each->role == Role::Menuitem && each->isIn(State::Expanded)) way.push_back(each);
  }
  std::ranges::stable_sort(way, {}, &Element::layer);
  Path path;
  for (const ElementPtr& each : way) path.push_back(each->title().toStdString());
  path.push_back(item.title().toStdString());
  const bool fromBar = (way.empty() ? item : *way[0]).layer == 0 || openedMenu_;
  const Journal::Written* opener = fromBar ? nullptr : journal_.last({"rightClick", "click"});
  const Journal::Written* keys = fromBar && !openedMenu_ ? journal_.last({"press"}) : nullptr;
  const bool keysOpenedIt = keys && keys->readings[0].get<List>()[1].get<Text>().starts_with("Alt+");
  openedMenu_.reset();
  if (!opener) {
    const Readings chosen{Value(List{"chooseFromMenu", path})};
    return journal_.write(chosen + shortcutsOfMenuItem(finder, path), {}, keysOpenedIt ? 1 : 0);
  }
  journal_.write(
      readingsOf(opener->verb == "click" ? "chooseFromMenuOf" : "chooseFromContextMenu", {Value(path)}, opener->named),
      {}, 1);
}

void Recorder::dismissMenu() {
  cursorKeys_.clear();
  if (!std::exchange(openedMenu_, std::nullopt)) journal_.write({Value(List{"press", "Escape"})});
}

// Gives whether the key needs no step of its own.
bool Recorder::keyInMenu(Finder& finder, const QKeyEvent& event) {
  if (isNavigationKey(event)) {
    noteCursorKey(event);
    return true;
  }
  if (event.key() == Qt::Key_Escape) {
    dismissMenu();
    return true;
  }
  if (isEnterKey(event)) {
    ElementPtr current;
    for (const ElementPtr& each : finder.screen.all()) {
      if (each->role == Role::Menuitem && each->isIn(State::Focused) && (!current || each->layer >= current->layer))
        current = each;
    }
    if (current) choose(finder, *current);
    return current != nullptr;
  }
  if (const ElementPtr item = itemWithMnemonic(finder, event)) {
    item->as<HasRows>() ? cursorKeys_.append(nameOfKey(event)) : choose(finder, *item);
    return true;
  }
  // Any other key needs the menu open.
  if (const auto opened = std::exchange(openedMenu_, std::nullopt)) journal_.write(readingsOf("click", {}, *opened));
  writeCursorKeys();
  return false;
}

}  // namespace uit::probe::recorder
