// Choosing from menus, which are really opened, one after the other.
#include <algorithm>

#include "runtime/probe/core/input.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr Needs menuOpener{.aim = Aim::Opener, .final = false};
constexpr Needs contextMenuOwner{.final = false, .pointing = Pointing::Mouse};

ElementPtr topMenu(Screen& screen) {
  ElementPtr top;
  for (const ElementPtr& element : screen.all()) {
    if (element->role == Role::Menu && (!top || element->layer >= top->layer)) top = element;
  }
  return top;
}

Elements itemsCalled(Finder& finder, const Element& menu, const QString& name, Roles roles = {Role::Menuitem}) {
  const Wanted wanted(name);
  Elements items;
  for (int i = menu.first; i < menu.last; ++i) {
    const ElementPtr& item = finder.screen.all()[i];
    const auto fits = [&](const QString& own) { return wanted.matchesName(own); };
    if (roles.has(item->role) && std::ranges::any_of(finder.screen.namesOf(*item), fits)) items.push_back(item);
  }
  preferExact(items, name);
  return items;
}

// A menu may hold a control or a label in place of an item.
Elements widgetsCalled(Finder& finder, const Element& menu, const QString& name) {
  constexpr Roles controls{Role::Button, Role::Toggle, Role::Checkbox, Role::Radio, Role::Clickable};
  const Elements found = itemsCalled(finder, menu, name, controls);
  return found.empty() ? itemsCalled(finder, menu, name, {Role::Label}) : found;
}

ElementPtr itemOfOpenMenu(Finder& finder, const QString& name, const Element* opener) {
  while (opener && opener->role != Role::Menu) opener = opener->parent.get();
  const ElementPtr menu = topMenu(finder.screen);
  if (!menu || (opener && menu->identity() == opener->identity()))
    throw Failure(Reason::NotFound, "no menu has opened with " + inQuotes(name) + " in it");
  Elements items = itemsCalled(finder, *menu, name);
  if (items.empty()) items = widgetsCalled(finder, *menu, name);
  if (items.empty())
    throw Failure(Reason::NotFound, "the menu has no item " + inQuotes(name),
                  {"it has " + someOf(entryTextsOf(*menu))});
  return finder.onlyOf(std::move(items), menuitem(name.toStdString()));
}

// Of two menu bars, the one that has this path is meant.
ElementPtr itemOfMenuBar(Finder& finder, const QStringList& path) {
  Elements items;
  QStringList offered;
  for (const ElementPtr& bar : finder.screen.all()) {
    if (bar->role != Role::Menubar) continue;
    offered += entryTextsOf(*bar);
    std::ranges::copy(itemsCalled(finder, *bar, path.first()), std::back_inserter(items));
  }
  if (items.empty()) {
    throw Failure(Reason::NotFound, "no menu bar has a menu " + inQuotes(path.first()),
                  {offered.isEmpty() ? "no menu bar is showing" : "the menus are " + someOf(offered)});
  }
  const auto keepIfAny = [&](auto prefer) {
    if (items.size() > 1 && std::ranges::any_of(items, prefer)) std::erase_if(items, std::not_fn(prefer));
  };
  const Wanted next(path.value(1));
  keepIfAny([](const ElementPtr& item) { return !windows().isBlocked(item->window()); });
  keepIfAny([&](const ElementPtr& item) {
    return std::ranges::any_of(entryTextsOf(*item), [&](const QString& text) { return next.matchesText(text); });
  });
  keepIfAny([](const ElementPtr& item) { return item->window() == windows().active(); });
  return finder.onlyOf(std::move(items), menuitem(path.first().toStdString()).in(menubar()));
}

QStringList pathOf(const Request& request) {
  QStringList path = request.texts("path");
  if (path.isEmpty()) throw Failure(Reason::BadInput, "the menu path is empty");
  return path;
}

Task<ElementPtr> clickMenuItem(Request& request, Locate locate, bool last) {
  const Needs needs{.final = last};
  const Locate leadingOn = [&](Finder& finder) {
    ElementPtr item = locate(finder);
    if (!last && !item->as<HasRows>()) throw Failure(Reason::NotFound, describe(*item) + " has no menu under it");
    return item;
  };
  const ElementPtr item = co_await request.reach(leadingOn, needs);
  const bool opensMenu = item->as<HasRows>() != nullptr;
  if (!opensMenu || !item->isIn(State::Expanded)) co_await clickOrCall(request, item, direct::click);
  // A submenu opens after a delay that is only there for people.
  if (opensMenu && item->exists() && !item->isIn(State::Expanded)) co_await deliver(direct::openMenu, item);
  co_return item;
}

// `opener` is the item that has opened it, if one has.
Task<> followOpenMenu(Request& request, QStringList path, ElementPtr opener = nullptr) {
  while (!path.isEmpty()) {
    const QString name = path.takeFirst();
    const Locate locate = [&](Finder& finder) { return itemOfOpenMenu(finder, name, opener.get()); };
    opener = co_await clickMenuItem(request, locate, path.isEmpty());
  }
}

// A menu that is already open comes before the menu bars.
ElementPtr startOfPath(Finder& finder, const QStringList& path) {
  Elements items;
  for (const ElementPtr& menu : finder.screen.all()) {
    if (menu->role != Role::Menu || (!items.empty() && menu->layer < items.front()->layer)) continue;
    if (Elements own = itemsCalled(finder, *menu, path.first()); !own.empty()) items = std::move(own);
  }
  if (const ElementPtr menu = items.empty() && path.size() == 1 ? topMenu(finder.screen) : nullptr)
    items = widgetsCalled(finder, *menu, path.first());
  return items.empty() ? itemOfMenuBar(finder, path)
                       : finder.onlyOf(std::move(items), menuitem(path.first().toStdString()));
}

Task<> chooseFromMenu(Request& request) {
  const QStringList path = pathOf(request);
  const Locate locate = [&](Finder& finder) { return startOfPath(finder, path); };
  const ElementPtr item = co_await clickMenuItem(request, locate, path.size() == 1);
  co_await followOpenMenu(request, path.mid(1), item);
}

Task<> chooseFromMenuOf(Request& request) {
  const QStringList path = pathOf(request);
  const ElementPtr owner = co_await request.reach(request.target(), menuOpener);
  // A button that opens its menu only when it is held has no place to click.
  if (const auto* opener = owner->as<OpensMenu>(); opener && opener->opensMenuWhenHeld()) {
    co_await deliver(direct::openMenu, owner);
  } else {
    co_await clickOrCall(request, owner, direct::openMenu);
  }
  co_await followOpenMenu(request, path);
}

Task<> chooseFromContextMenu(Request& request) {
  const QStringList path = pathOf(request);
  const ElementPtr owner = co_await request.reach(request.target(), contextMenuOwner);
  if (request.directly()) {
    co_await deliver(direct::openContextMenu, owner);
  } else {
    co_await input().click(Qt::RightButton);
  }
  co_await followOpenMenu(request, path);
}

}  // namespace

Task<> chooseInOpenMenu(Request& request) { return followOpenMenu(request, pathOf(request)); }

void addMenuVerbs(Verbs& verbs) {
  verbs.insert({{"chooseFromMenu", chooseFromMenu},
                {"chooseFromMenuOf", chooseFromMenuOf},
                {"chooseFromContextMenu", chooseFromContextMenu}});
}

}  // namespace uit::probe
