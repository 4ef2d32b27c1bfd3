#include "runtime/probe/core/naming.h"

#include <uit/value.h>

#include <algorithm>

#include "runtime/probe/core/lasting_names.h"
#include "runtime/probe/core/qualifiers.h"
#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"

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

TargetPart inSourceLanguage(TargetPart part) {
  const auto translateBack = [](std::string& text) { text = sourceTextOf(toQt(text)).toStdString(); };
  if (!hasLanguage()) return part;
  std::ranges::for_each(part.path, translateBack);
  for (auto& [column, text] : part.where) {
    translateBack(column);
    translateBack(text);
  }
  return part;
}

Target byName(Role role, const QString& drawn) {
  const QString name = hasLanguage() ? tidyName(sourceTextOf(drawn)) : drawn;
  const QString line = name.left(name.indexOf(u'\n'));
  if (name.size() <= longestName && line == name) return targetOf(role).named(name.toStdString());
  const qsizetype space = line.size() > longestName ? line.lastIndexOf(u' ', longestName) : -1;
  return targetOf(role).starting(line.left(space).toStdString());
}

bool hasTwin(const Element& element, const Screen& screen) {
  for (int i = element.parent->first; i < element.parent->last; i = screen.all()[i]->last) {
    const Element& sibling = *screen.all()[i];
    if (&sibling != &element && classNamesOf(sibling) == classNamesOf(element)) return true;
  }
  return false;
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
  const auto add = [&](const TargetPart& part) {
    if (std::optional<TargetPart> lasting = withoutTemporaryPaths(inSourceLanguage(part)))
      ways.push_back({{std::move(*lasting)}});
  };
  std::ranges::for_each(element.descriptions(), add);
  if (!ways.empty()) return ways;
  const Target bare = targetOf(element.role);
  const Element* caption = finder_.screen.captionOf(element);
  const QString farOff = caption && isFarOffCaption(*caption, element) ? tidyName(caption->title()) : QString();
  for (const QString& name : finder_.screen.namesOf(element)) {
    if (name != farOff) add(byName(element.role, name).parts.front());
  }
  if (element.is(Role::MainWindow)) ways.push_back(mainWindow());
  if (!element.id().isEmpty()) ways.push_back(bare.id(element.id().toStdString()));
  // What only a nameless element needs is costly to work out.
  if (ways.empty() && element.role != Role::Element) {
    for (const QString& icon : iconNamesOf(element).mid(0, 1)) ways.push_back(bare.icon(icon.toStdString()));
    if (const QString type = classOfTheApp(element); !type.isEmpty()) ways.push_back(bare.ofClass(type.toStdString()));
  }
  if (!farOff.isEmpty()) add(byName(element.role, farOff).parts.front());
  if (ways.empty()) ways.push_back(bare);
  return ways;
}

// Innermost first, with anonymous containers after those that a person can see.
std::vector<Target> Namer::containersOf(const Element& element) {
  std::vector<Target> seen;
  std::vector<Target> anonymous;
  for (ElementPtr outer = element.parent; outer; outer = outer->parent) {
    const bool drawsIt = element.role == Role::Text && outer == element.parent;
    if ((!canContain(*outer) && !drawsIt) || (outer->role == Role::Element && isBare(waysToSay(*outer).front())))
      continue;
    Target target = targetFor(outer);
    const bool plain = std::ranges::none_of(
        target.parts, [](const TargetPart& part) { return part.id || part.number || part.className; });
    (plain ? seen : anonymous).push_back(std::move(target));
  }
  seen.insert(seen.end(), anonymous.begin(), anonymous.end());
  return seen;
}

// A card is a small container that is repeated with another label.
std::optional<Target> Namer::inCard(const Element& element, const Target& own) {
  constexpr int largestCard = 60;
  constexpr int mostLabelsTried = 3;
  int tried = 0;
  for (const Element* card = element.parent.get(); card && card->parent; card = card->parent.get()) {
    if (card->first < 0 || card->last - card->first > largestCard) break;
    if (!hasTwin(*card, finder_.screen)) continue;
    for (int i = card->first; i < card->last && tried < mostLabelsTried; ++i) {
      const ElementPtr label = finder_.screen.all()[i];
      if (label->role != Role::Label || label.get() == &element || isInside(*label, element)) continue;
      const Target anchor = waysToSay(*label).front();
      if (anchor.parts.front().match != NameMatch::Whole || !isUnique(anchor, *label)) continue;
      const Target target = own.in(uit::element().having(anchor));
      if (isUnique(target, element)) return target;
      ++tried;
    }
  }
  return {};
}

std::optional<Target> Namer::besideNeighbour(const Element& element, const Target& own) {
  constexpr int mostSiblings = 200;
  const Element* group = groupOf(element);
  if (!group || element.first < 0 || canContain(element) || group->last - group->first > mostSiblings) return {};
  const QRect rect = element.rect();
  for (int i = group->first; i < group->last; ++i) {
    const ElementPtr neighbour = finder_.screen.all()[i];
    if (neighbour->role == element.role || canContain(*neighbour) || !onSameLine(neighbour->rect(), rect)) continue;
    if (!shareAPanel(element, *neighbour)) continue;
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
  if (const auto card = canContain(*element) ? std::nullopt : inCard(*element, ways.front())) return remember(*card);
  if (const auto beside = besideNeighbour(*element, ways.front())) return remember(*beside);
  return remember(numbered(element, ways.front(), containers));
}

std::optional<Target> Namer::wordsAt(const ElementPtr& element, QPoint point) {
  constexpr int slack = 4;
  const Target scope = targetFor(element);
  for (const ElementPtr& phrase : finder_.all(text().in(scope))) {
    if (!phrase->rect().adjusted(-slack, -slack, slack, slack).contains(point)) continue;
    const std::optional<TargetPart> words =
        withoutTemporaryPaths(text(sourceTextOf(phrase->title()).toStdString()).parts.front());
    if (!words || words->match != NameMatch::Whole) continue;
    if (const Target target = Target{{*words}}.in(scope); matchesOf(target).size() == 1) return target;
  }
  return {};
}

}  // namespace uit::probe
