#include "runtime/probe/core/naming.h"

#include <uit/value.h>

#include <algorithm>

namespace uit::probe {
namespace {

constexpr qsizetype longestName = 60;

bool canContain(const Element& element) {
  constexpr Roles containers{Role::Window, Role::Dialog, Role::Popup,   Role::Section,   Role::Tab,
                             Role::Tabs,   Role::Menu,   Role::Menubar, Role::Statusbar, Role::Toolbar,
                             Role::List,   Role::Table,  Role::Tree,    Role::Row,       Role::Element};
  return containers.has(element.role);
}

bool isBare(const Target& target) { return target == targetOf(target.parts.front().role); }

Target byName(Role role, const QString& name) {
  const QString line = name.left(name.indexOf(u'\n'));
  if (name.size() <= longestName && line == name) return targetOf(role).named(name.toStdString());
  const qsizetype space = line.size() > longestName ? line.lastIndexOf(u' ', longestName) : -1;
  return targetOf(role).starting(line.left(space).toStdString());
}

}  // namespace

const std::vector<Identity>& Namer::matchesOf(const Target& target) {
  const auto [entry, isNew] = matches_.try_emplace(spell(target));
  if (isNew) {
    Elements found = finder_.all(target);
    if (found.size() > 1) sortInReadingOrder(found);
    for (const ElementPtr& element : found) entry->second.push_back(element->identity());
  }
  return entry->second;
}

bool Namer::isUnique(const Target& target, const Element& element) {
  const std::vector<Identity>& found = matchesOf(target);
  return found.size() == 1 && found.front() == element.identity();
}

// Never empty.
std::vector<Target> Namer::waysToSay(const Element& element) {
  std::vector<Target> ways;
  for (TargetPart& part : element.descriptions()) ways.push_back({{std::move(part)}});
  if (!ways.empty()) return ways;
  for (const QString& name : finder_.screen.namesOf(element)) ways.push_back(byName(element.role, name));
  if (element.is(Role::MainWindow)) ways.push_back(mainWindow());
  if (!element.id().isEmpty()) ways.push_back(targetOf(element.role).id(element.id().toStdString()));
  if (ways.empty()) ways.push_back(targetOf(element.role));
  return ways;
}

// Innermost first, with anonymous containers after those that a person can see.
std::vector<Target> Namer::containersOf(const Element& element) {
  std::vector<Target> seen;
  std::vector<Target> anonymous;
  for (ElementPtr outer = element.parent; outer; outer = outer->parent) {
    if (!canContain(*outer) || (outer->role == Role::Element && isBare(waysToSay(*outer).front()))) continue;
    Target target = targetFor(outer);
    const bool plain =
        std::ranges::none_of(target.parts, [](const TargetPart& part) { return part.id || part.number; });
    (plain ? seen : anonymous).push_back(std::move(target));
  }
  seen.insert(seen.end(), anonymous.begin(), anonymous.end());
  return seen;
}

std::optional<Target> Namer::besideNeighbour(const Element& element, const Target& own) {
  constexpr int mostSiblings = 200;
  const Element* group = groupOf(element);
  if (!group || element.first < 0 || canContain(element) || group->last - group->first > mostSiblings) return {};
  const QRect rect = element.rect();
  for (int i = group->first; i < group->last; ++i) {
    const ElementPtr neighbour = finder_.screen.all()[i];
    if (neighbour->role == element.role || canContain(*neighbour) || !onSameLine(neighbour->rect(), rect)) continue;
    const Target anchor = waysToSay(*neighbour).front();
    if (anchor.parts.front().match == NameMatch::Unnamed || !isUnique(anchor, *neighbour)) continue;
    if (isUnique(own.beside(anchor), element)) return own.beside(anchor);
  }
  return {};
}

Target Namer::numbered(const ElementPtr& element, const Target& own, std::vector<Target> containers) {
  containers.emplace_back();
  for (const Target& container : containers) {
    const std::vector<Identity>& found = matchesOf(own.in(container));
    const auto place = std::ranges::find(found, element->identity());
    if (place != found.end()) return own.number(place - found.begin() + 1).in(container);
  }
  return own;
}

Target Namer::targetFor(const ElementPtr& element) {
  const Identity identity = element->identity();
  if (const auto known = targets_.find(identity); known != targets_.end()) return known->second;
  const auto remember = [&](const Target& target) { return targets_[identity] = target; };

  const std::vector<Target> ways = waysToSay(*element);
  const bool needsRow = element->role == Role::Cell;
  if (!needsRow && isUnique(ways.front(), *element)) return remember(ways.front());
  const std::vector<Target> containers = needsRow ? std::vector{targetFor(element->parent)} : containersOf(*element);
  for (const Target& way : ways) {
    if (!needsRow && isUnique(way, *element)) return remember(way);
    for (const Target& container : containers) {
      if (isUnique(way.in(container), *element)) return remember(way.in(container));
    }
  }
  if (const auto beside = besideNeighbour(*element, ways.front())) return remember(*beside);
  return remember(numbered(element, ways.front(), containers));
}

}  // namespace uit::probe
