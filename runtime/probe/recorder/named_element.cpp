#include "runtime/probe/recorder/named_element.h"

#include <algorithm>

#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/windows.h"

namespace uit::probe::recorder {
namespace {

constexpr Roles inputRoles{Role::Field, Role::Password, Role::Spinbox, Role::Combo, Role::Slider};
constexpr Roles backgroundRoles{Role::Window, Role::Dialog, Role::Popup, Role::Section, Role::Toolbar,
                                Role::Tabs,   Role::List,   Role::Table, Role::Tree};

ElementPtr partAt(Finder& finder, const ElementPtr& owner, const TargetPart& kind, QPoint position) {
  for (const ElementPtr& part : partsOf(finder, owner, kind)) {
    const QRect rect = part->rect();
    const bool onLine = rect.top() <= position.y() && position.y() <= rect.bottom();
    if (onLine && (rect.contains(position) || part->area(Aim::Expander).contains(position))) return part;
  }
  return nullptr;
}

ElementPtr partOfView(Finder& finder, const ElementPtr& view, QPoint position) {
  if (ElementPtr header = partAt(finder, view, {.role = Role::Header}, position)) return header;
  // Only a target with a name finds the headers of rows.
  if (!view->area(Aim::Body).contains(position))
    return partAt(finder, view, {.role = Role::Header, .match = NameMatch::Containing}, position);
  const bool isTable = view->role == Role::Table;
  const ElementPtr row =
      isTable || columnNamesOf(*view).size() > 1 ? partAt(finder, view, {.role = Role::Row}, position) : nullptr;
  ElementPtr cell = row ? partAt(finder, row, {.role = Role::Cell}, position) : nullptr;
  if (cell && (isTable || cell->title() != columnNamesOf(*view).value(0))) return cell;
  return partAt(finder, view, {.role = Role::Item}, position);
}

bool isControl(const Element& element) {
  return isButton(element) || isView(element) || inputRoles.has(element.role) || element.role == Role::Menuitem ||
         element.role == Role::Tab;
}

// In Quick, items that let clicks through lie over everything, so the last one drawn is not the one that is meant.
auto claimOf(const Element& element) {
  const QSize size = element.rect().size();
  return std::tuple(element.layer, isControl(element), -qint64{size.width()} * size.height());
}

std::vector<TargetPart> waysToName(Finder& finder, const ElementPtr& element) {
  TargetPart part{.role = element->role};
  if (!element->id().isEmpty()) part.id = element->id().toStdString();
  if (element->role == Role::Row) {
    for (const ElementPtr& cell : partsOf(finder, element, {.role = Role::Cell}))
      part.where.emplace_back(cell->title().toStdString(), textOf(*cell).toStdString());
    return {part};
  }
  std::vector<TargetPart> ways;
  if (element->role == Role::Item) {
    ways = element->descriptions();
    if (!ways.empty() && ways[0].path.size() > 1) ways.push_back({.role = Role::Item, .path = {ways[0].path.back()}});
    return ways;
  }
  const Names names = finder.screen.namesOf(*element);
  for (int index = 0; index < roleCount; ++index) {
    part.role = static_cast<Role>(index);
    if (!element->is(part.role) && !element->rolesIfNamed.has(part.role)) continue;
    if (names.isEmpty()) ways.push_back(part);
    for (const QString& name : names) ways.push_back(Target{{part}}.named(name.toStdString()).parts[0]);
  }
  return ways;
}

bool namesOnly(Finder& finder, const Target& target, const Element& element) {
  const Elements found = finder.all(target);
  return found.size() == 1 && found[0]->identity() == element.identity();
}

// A step that names its dialog waits for that to open.
Target withScope(Finder& finder, const Target& target, const Element& element) {
  const Element* outer = element.parent.get();
  while (outer && (outer->role != Role::Dialog || outer->is(Role::MainWindow))) outer = outer->parent.get();
  if (!outer || std::ranges::count(target.parts, Role::Dialog, &TargetPart::role) > 0) return target;
  const Target scoped = target.in(dialog());
  return namesOnly(finder, scoped, element) ? scoped : target;
}

// What a cell seems to be there for. One with no words, or with the same words in every row, may be a button.
enum class CellUse { Control, Unknown, Data };

CellUse useOf(const Element& cell) {
  const QString text = textOf(cell);
  if (text.isEmpty() || cell.state(State::Checked)) return CellUse::Control;
  if (std::ranges::any_of(text, [](QChar character) { return character.isDigit(); })) return CellUse::Data;
  const auto* data = cell.as<HasModelData>();
  const QModelIndex own = data ? data->modelCells().value(0) : QModelIndex();
  const int rows = own.isValid() ? own.model()->rowCount(own.parent()) : 0;
  constexpr int rowsCompared = 20;
  for (int row = 0; row < std::min(rows, rowsCompared); ++row) {
    if (own.siblingAtRow(row).data() != own.data()) return CellUse::Data;
  }
  return rows > 1 ? CellUse::Control : CellUse::Unknown;
}

// The cell itself, and those of its row to which the pointer can do no more than to it: select or open the row.
Elements cellsLike(Finder& finder, const ElementPtr& cell) {
  const auto onlyShows = [](const Element& one) { return one.isIn(State::Readonly) && useOf(one) == CellUse::Data; };
  Elements cells{cell};
  if (!cell->parent || !onlyShows(*cell)) return cells;
  for (const ElementPtr& other : partsOf(finder, cell->parent, {.role = Role::Cell})) {
    if (other->identity() != cell->identity() && onlyShows(*other)) cells.push_back(other);
  }
  return cells;
}

}  // namespace

Elements partsOf(Finder& finder, const ElementPtr& owner, const TargetPart& kind) {
  Query query(kind, finder.log);
  query.direct = true;
  Elements parts;
  owner->findParts(query, parts);
  return parts;
}

std::optional<Target> pointInWindow(Finder& finder, QWindow* window, QPoint position) {
  window = windows().takerAt(position, window);
  for (const ElementPtr& root : finder.screen.roots()) {
    if (root->window() != topLevelOf(window)) continue;
    const QRect rect = root->rect();
    const Target inside = point(std::clamp(position.x() - rect.x(), 0, std::max(0, rect.width() - 1)),
                                std::clamp(position.y() - rect.y(), 0, std::max(0, rect.height() - 1)));
    return inside.in(root->is(Role::MainWindow) ? mainWindow() : nameElement(finder, root).target);
  }
  return std::nullopt;
}

bool isButton(const Element& element) {
  return Roles{Role::Button, Role::Toggle, Role::Checkbox, Role::Radio, Role::Clickable, Role::Link}.has(element.role);
}

ElementPtr elementAt(Finder& finder, QWindow* window, QPoint position) {
  window = windows().takerAt(position, window);
  ElementPtr found;
  for (const ElementPtr& element : finder.screen.all()) {
    if (topLevelOf(rootOf(*element).window()) != topLevelOf(window) || !element->rect().contains(position)) continue;
    if (!found || (claimOf(*element) >= claimOf(*found) && element->hitAt(position).kind != Hit::Other))
      found = element;
  }
  if (!found) return nullptr;
  ElementPtr part =
      isView(*found) ? partOfView(finder, found, position) : partAt(finder, found, {.role = Role::Link}, position);
  return part ? part : found;
}

ElementPtr focusedInput(Finder& finder) {
  ElementPtr found;
  for (const ElementPtr& element : finder.screen.all()) {
    if (inputRoles.has(element->role) && element->isIn(State::Focused)) found = element;
  }
  return found;
}

ElementPtr editedBy(Finder& finder, const ElementPtr& input) {
  ElementPtr view = input->parent;
  while (view && view->role == Role::Element) view = view->parent;
  ElementPtr part = view && isView(*view) ? partOfView(finder, view, input->rect().center()) : nullptr;
  return part && editorOf(*part) ? part : input;
}

std::vector<Target> accountsOf(Finder& finder, const ElementPtr& element) {
  Target outer;
  for (ElementPtr each = element->parent; each; each = each->parent)
    std::ranges::copy(waysToName(finder, each), std::back_inserter(outer.parts));
  std::vector<Target> accounts;
  const bool isCell = element->role == Role::Cell;
  for (const ElementPtr& each : isCell ? cellsLike(finder, element) : Elements{element}) {
    for (const TargetPart& way : waysToName(finder, each)) {
      accounts.push_back(outer);
      accounts.back().parts.insert(accounts.back().parts.begin(), way);
    }
  }
  // A click on a cell is one on its row.
  if (isCell && useOf(*element) != CellUse::Control) accounts.push_back(outer);
  return accounts;
}

NamedElement nameElement(Finder& finder, const ElementPtr& element) {
  Namer namer(finder);
  const Target target = namer.targetFor(element);
  if (namesOnly(finder, target, *element))
    return {element, withScope(finder, target, *element), accountsOf(finder, element)};
  ElementPtr root = element;
  while (root->parent) root = root->parent;
  const QPoint offset = element->rect().center() - root->rect().topLeft();
  return {element, point(offset.x(), offset.y()).in(namer.targetFor(root)), {}};
}

NamedElement nameElementAt(Finder& finder, const ElementPtr& element, QPoint position) {
  NamedElement named = nameElement(finder, element);
  const bool isCustom = element->role == Role::Element || element->role == Role::Clickable;
  const bool needsPoint = isCustom ? finder.screen.namesOf(*element).isEmpty() : backgroundRoles.has(element->role);
  if (!needsPoint || named.target.parts[0].role == Role::Point) return named;
  if (const std::optional<Target> words = isCustom ? Namer(finder).wordsAt(element, position) : std::nullopt) {
    named.target = *words;
    return named;
  }
  const QPoint offset = position - element->rect().topLeft();
  named.target = point(offset.x(), offset.y()).in(named.target);
  return named;
}

}  // namespace uit::probe::recorder
