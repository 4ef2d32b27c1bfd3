#include "runtime/probe/core/finder.h"

#include <uit/value.h>

#include <algorithm>
#include <set>

#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/qualifiers.h"
#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/sightings.h"
#include "runtime/probe/core/web_pages.h"

namespace uit::probe {
namespace {

class PointIn : public Part, public HasText {
 public:
  PointIn(const ElementPtr& outer, QPoint offset) : Part(outer, Role::Point), offset_(offset) {}

  bool exists() const override { return owner->exists(); }
  Identity identity() const override {
    Identity outer = owner->identity();
    return {outer.object, Role::Point, outer.row, outer.column, outer.inner};
  }
  QString text() const override { return textOf(*owner); }
  std::optional<bool> state(State state) const override { return owner->state(state); }
  QRect rect() const override { return {owner->rect().topLeft() + offset_, QSize(1, 1)}; }
  QRect area(Aim /*aim*/) const override { return rect(); }
  Hit hitAt(QPoint point) const override {
    if (owner->is(Role::Window) || owner->is(Role::Dialog)) return {Hit::Own};
    // A pixel of a widget means whichever of its children lies there.
    const Hit hit = owner->hitAt(point);
    const QObject* outer = hit.taker && hit.taker->isWidgetType() ? hit.taker : nullptr;
    while (outer && outer != object()) outer = outer->parent();
    return hit.kind == Hit::Other && outer ? Hit{Hit::Child, hit.taker} : hit;
  }

 private:
  QPoint offset_;
};

Elements pointsIn(const Elements& scopes, const TargetPart& part) {
  Elements points;
  for (const ElementPtr& scope : scopes) {
    const QSize size = scope->rect().size();
    if (part.x < 0 || part.y < 0 || part.x >= size.width() || part.y >= size.height()) continue;
    points.push_back(std::make_shared<PointIn>(scope, QPoint(static_cast<int>(part.x), static_cast<int>(part.y))));
  }
  return points;
}

void dropRepeats(Elements& elements) {
  if (elements.size() < 2) return;
  std::set<Identity> seen;
  std::erase_if(elements, [&](const ElementPtr& element) { return !seen.insert(element->identity()).second; });
}

void keepTopLayer(Elements& elements) {
  if (elements.size() < 2) return;
  const auto rank = [](const ElementPtr& element) { return std::pair(element->showing, element->layer); };
  const auto top = rank(*std::ranges::max_element(elements, {}, rank));
  std::erase_if(elements, [&](const ElementPtr& element) { return rank(element) != top; });
}

Elements nearestBeside(const Elements& candidates, const Elements& neighbours) {
  Elements nearest;
  for (const ElementPtr& neighbour : neighbours) {
    const QRect anchor = neighbour->rect();
    std::optional<std::pair<bool, int>> best;
    Elements tied;
    for (const ElementPtr& candidate : candidates) {
      if (&rootOf(*candidate) != &rootOf(*neighbour) || candidate->layer != neighbour->layer) continue;
      const QRect rect = candidate->rect();
      const int gap = std::max(rect.left() - anchor.right(), anchor.left() - rect.right());
      if (!onSameLine(rect, anchor) || gap < -std::min(rect.width(), anchor.width()) / 2) continue;
      const std::pair distance(groupOf(*candidate) != groupOf(*neighbour), gap);
      if (best && distance > *best) continue;
      if (distance != best) tied.clear();
      best = distance;
      tied.push_back(candidate);
    }
    nearest.insert(nearest.end(), tied.begin(), tied.end());
  }
  return nearest;
}

bool paintsItsName(const Element& element) { return isSelfPainted(element) && element.title().isEmpty(); }

bool mayNamePaintedElement(const Target& target, const Screen& screen) {
  return std::ranges::any_of(target.parts, [&](const TargetPart& part) {
    return part.match != NameMatch::Unnamed && std::ranges::any_of(screen.all(), [&](const ElementPtr& element) {
             return (part.role == Role::Element || element->is(part.role)) && paintsItsName(*element);
           });
  });
}

}  // namespace

void pickNumber(Elements& found, std::int64_t number) {
  if (number == 0) return;
  keepTopLayer(found);
  if (!found.empty() && found.front()->role != Role::Object) sortInReadingOrder(found);
  found = std::cmp_less_equal(number, found.size()) && number > 0 ? Elements{found[number - 1]} : Elements();
}

bool Finder::hasName(const Element& element, const Query& query) {
  const auto fits = [&](const QString& name) { return query.name.matchesName(name); };
  if (std::ranges::any_of(screen.namesOf(element), fits)) return true;
  return query.late && paintsItsName(element) && query.name.matchesText(shownTextOf(element));
}

bool Finder::matches(const Element& element, const Query& query) {
  if (element.late && dynamic_cast<const UnreadContent*>(&element)) {
    if (element.lateRoles.has(query.role)) log.unread = element.shared_from_this();
    return false;
  }
  const bool specific = query.isNamed() || query.id || query.qualified;
  if (!element.is(query.role) && query.role != Role::Element && !(specific && element.rolesIfNamed.has(query.role)) &&
      !(query.late && element.lateRoles.has(query.role))) {
    return false;
  }
  if (query.id && element.id() != *query.id) return false;
  if (query.isNamed() && !hasName(element, query)) return false;
  return element.role != Role::Label || query.id || query.qualified || !screen.isSpentCaption(element);
}

void Finder::collectText(const ElementPtr& scope, const Query& query, Elements& found) {
  for (const ElementPtr& outer : scope ? Elements{scope} : screen.roots()) {
    screen.adopt(outer);
    const Elements elements = screen.withDescendants(outer, query.late ? Screen::LateToo : Screen::Early);
    for (const ElementPtr& element : elements) {
      if (element->late && dynamic_cast<const UnreadContent*>(element.get())) log.unread = element;
    }
    findText(elements, query, found);
  }
}

void Finder::collect(const ElementPtr& scope, Query& query, bool direct, Elements& found) {
  constexpr Roles partRoles{Role::Row, Role::Item, Role::Cell, Role::Header, Role::Link, Role::Element};
  if (query.role == Role::Text) return collectText(scope, query, found);
  const std::size_t before = found.size();
  // Looking inside a row may scroll its view, which its cells do not need.
  if (scope && query.role != Role::Cell && query.role != Role::Row) screen.adopt(scope);
  const int first = scope ? scope->first : 0;
  const int last = direct ? first : scope ? scope->last : screen.ownCount();
  const auto consider = [&](int i) {
    if (matches(*screen.all()[i], query)) found.push_back(screen.all()[i]);
  };
  if (const std::vector<int>* known = last <= screen.ownCount() ? index_.candidates(screen, query) : nullptr) {
    std::for_each(std::ranges::lower_bound(*known, first), std::ranges::lower_bound(*known, last), consider);
  }
  const bool isAnswered = found.size() > before;
  for (int i = first; i < last && !isAnswered; ++i) consider(i);
  Elements late = query.late && !direct ? screen.late() : Elements();
  // The scope's own range has been searched, late or not.
  std::erase_if(late, [&](const ElementPtr& each) {
    return (scope && !isInside(*each, *scope)) || (each->first > first && each->first <= last);
  });
  std::ranges::copy_if(late, std::back_inserter(found), [&](const ElementPtr& each) { return matches(*each, query); });
  if (!partRoles.has(query.role) || query.id || (query.role == Role::Element && found.size() > before)) return;
  query.direct = true;
  if (scope) scope->findParts(query, found);
  query.direct = false;
  for (int i = first; i < last; ++i) screen.all()[i]->findParts(query, found);
  for (const ElementPtr& each : late) each->findParts(query, found);
}

// A control and the child or label that gives it its name are one match.
void Finder::mergeNamesakes(Elements& found) {
  std::set<const Element*> givers;
  for (const ElementPtr& element : found) {
    givers.insert(screen.namegiverOf(*element));
    givers.insert(screen.captionOf(*element));
  }
  std::erase_if(found, [&](const ElementPtr& element) { return givers.contains(element.get()); });
}

Elements Finder::within(const Elements* scopes, const TargetPart& part, bool direct) {
  if (part.role == Role::Object) {
    Elements objects = findObjects(scopes, part);
    keepQualified(objects, part);
    return objects;
  }
  if (part.role == Role::Point) {
    if (scopes) return pointsIn(*scopes, part);
    const ElementPtr main = screen.mainWindow();
    return main ? pointsIn({main}, part) : Elements();
  }
  Query query(part, log);
  query.late = late_;
  query.qualified = isQualified(part);
  query.limit = query.qualified ? 0 : part.number;
  Elements found;
  if (!scopes) collect(nullptr, query, false, found);
  for (const ElementPtr& scope : scopes ? *scopes : Elements()) {
    const Identity contents{direct ? nullptr : scope->contents()};
    const auto holder =
        contents.object ? std::ranges::find(screen.all(), contents, &Element::identity) : screen.all().end();
    collect(holder == screen.all().end() ? scope : ElementPtr(*holder), query, direct, found);
  }
  dropRepeats(found);
  keepQualified(found, part);
  if (query.isNamed() && query.role != Role::Text && found.size() > 1) mergeNamesakes(found);
  return found;
}

Elements Finder::findHolders(Parts parts, const Elements* scopes, bool direct) {
  TargetPart unnumbered = parts.front();
  unnumbered.number = 0;
  Elements holders = within(scopes, unnumbered, direct);
  for (const TargetPart& held : parts.subspan(1)) keepHolders(holders, scopes, held);
  return holders;
}

// A run of `beside` parts shares the scope that follows it.
Elements Finder::resolveNeighbours(Parts run, const Elements* scopes, bool direct) {
  Elements found;
  for (std::size_t end = run.size(), first = 0; end > 0; end = first) {
    for (first = end - 1; first > 0 && run[first].having;) --first;
    const bool isAlone = end == run.size() && first + 1 == end;
    Elements candidates = isAlone ? within(scopes, run[first], direct && first == 0)
                                  : findHolders(run.subspan(first, end - first), scopes, direct && first == 0);
    if (first + 1 < end) keepInnermost(candidates, [](const ElementPtr& /*holder*/) { return true; });
    found = end < run.size() ? nearestBeside(candidates, found) : std::move(candidates);
    if (end < run.size()) dropRepeats(found);
    pickNumber(found, run[first].number);
  }
  return found;
}

Elements Finder::resolve(Parts parts, const Elements* scopes, bool direct) {
  std::size_t first = parts.size() - 1;
  while (first > 0 && (parts[first].beside || parts[first].having)) --first;
  const Parts inner = parts.first(first);
  const Parts run = parts.subspan(first);
  if (inner.empty()) return resolveNeighbours(run, scopes, direct);
  if (run.size() == 1 || std::ranges::any_of(run, &TargetPart::beside)) {
    const Elements outer = resolveNeighbours(run, scopes, false);
    return resolve(inner, &outer, direct);
  }
  Elements holders = findHolders(run, scopes, false);
  keepInnermost(holders, [&](const ElementPtr& holder) {
    const Elements alone{holder};
    return !resolve(inner, &alone, direct).empty();
  });
  pickNumber(holders, run.front().number);
  return resolve(inner, &holders, direct);
}

Elements Finder::all(const Target& target, bool direct) {
  if (target.parts.empty()) throw Failure(Reason::BadInput, "this target is empty");
  // No released target has a class, and the early elements of a class must not hide the late ones.
  late_ = std::ranges::any_of(target.parts, [](const TargetPart& part) { return part.className.has_value(); });
  log.mayMatchLate = false;
  log.unread = nullptr;
  Elements found = resolve(target.parts, nullptr, direct);
  if (found.empty() && !late_ && (log.mayMatchLate || screen.hasLate() || mayNamePaintedElement(target, screen))) {
    late_ = true;
    found = resolve(target.parts, nullptr, direct);
  }
  keepTopLayer(found);
  if (!found.empty()) noteSighting(target);
  return found;
}

ElementPtr Finder::one(const Target& target, bool direct) { return onlyOf(all(target, direct), target); }

ElementPtr Finder::onlyOf(Elements matches, const Target& target) {
  if (matches.size() == 1) return matches.front();
  if (matches.empty()) throwNotFound(target);
  log.inTransit = std::ranges::any_of(matches, [](const ElementPtr& match) { return match->obstacle().has_value(); });
  Failure failure(Reason::Ambiguous, spell(target) + " matches " + std::to_string(matches.size()) + " elements");
  if (detail_ == Explained) failure.notes = explainAmbiguity(*this, target, std::move(matches));
  throw Failure(std::move(failure));
}

void Finder::throwNotFound(const Target& target) {
  expectRead(log.unread.get());
  Failure failure(Reason::NotFound, "nothing matches " + spell(target));
  if (detail_ == Explained) failure.notes = explainAbsence(*this, target);
  throw Failure(std::move(failure));
}

}  // namespace uit::probe
