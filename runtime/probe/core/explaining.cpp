// The notes that tell a test's author what to write instead.
#include <uit/value.h>

#include <algorithm>

#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/qualifiers.h"
#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"

namespace uit::probe {
namespace {

constexpr std::size_t mostMatchesListed = 10;
constexpr std::size_t mostNearestListed = 5;
constexpr qsizetype mostPartsCompared = 500;

Target outerOf(const Target& target, std::size_t from) {
  Target outer{{target.parts.begin() + static_cast<std::ptrdiff_t>(from), target.parts.end()}};
  if (!outer.parts.empty()) outer.parts.front().beside = outer.parts.front().having = false;
  return outer;
}

QString wordsOf(const TargetPart& part) {
  std::string words = part.name + part.id.value_or("");
  if (!part.path.empty()) words += part.path.back();
  for (const auto& [column, text] : part.where) words += text;
  return toQt(words);
}

Elements candidatesFor(Finder& finder, const TargetPart& part, const Target& outer) {
  constexpr Roles lookedUp{Role::Row, Role::Item, Role::Header, Role::Link};
  if (part.role == Role::Cell || part.role == Role::Object || part.role == Role::Text)
    return finder.all(targetOf(part.role).in(outer));
  if (!lookedUp.has(part.role)) {
    Elements all = finder.screen.late();
    all.insert(all.begin(), finder.screen.all().begin(), finder.screen.all().begin() + finder.screen.ownCount());
    return all;
  }
  Query query({.role = part.role}, finder.log);
  query.limit = mostPartsCompared;
  Elements found;
  const Elements scopes = outer.parts.empty() ? finder.screen.roots() : finder.all(outer);
  for (const ElementPtr& scope : scopes) {
    query.direct = true;
    scope->findParts(query, found);
    query.direct = false;
    for (const ElementPtr& inner : finder.screen.withDescendants(scope, Screen::LateToo)) {
      if (inner != scope) inner->findParts(query, found);
    }
  }
  return found;
}

double likeness(Finder& finder, const Element& candidate, const TargetPart& part) {
  const QString wanted = wordsOf(part);
  Names names = finder.screen.namesOf(candidate);
  if (part.id) names.append(candidate.id());
  if (part.role == Role::Item) names.append(shownTextOf(candidate));
  if (part.role == Role::Object) names.append(classNameOf(candidate.object()));
  if (part.role == Role::Row) {
    for (const QString& cell : textOf(candidate).split(u'\t')) names.append(cell);
  }
  for (const QString& drawn : Names(names)) names.append(sourceTextOf(drawn));
  double best = 0;
  for (const QString& name : names) best = std::max(best, name.isEmpty() ? 0 : similarity(name, wanted));
  // Another role is worth a mention only under much the same name.
  return candidate.is(part.role) ? best + 0.2 : best > 0.6 ? best : 0;
}

std::string objectTarget(const Element& element) {
  const QString id = element.id();
  return spell(object((id.isEmpty() ? classNameOf(element.object()) : id).toStdString()));
}

void addNearest(Finder& finder, const TargetPart& part, const Target& outer, std::vector<std::string>& notes) {
  std::vector<std::pair<double, ElementPtr>> ranked;
  for (const ElementPtr& candidate : candidatesFor(finder, part, outer)) {
    if (candidate->role == Role::Label && finder.screen.isSpentCaption(*candidate)) continue;
    if (const double score = likeness(finder, *candidate, part); score > 0) ranked.emplace_back(-score, candidate);
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  ranked.resize(std::min(ranked.size(), mostNearestListed));
  Namer namer(finder);
  for (const auto& [score, candidate] : ranked) {
    notes.push_back("nearest: " +
                    (part.role == Role::Object ? objectTarget(*candidate) : spell(namer.targetFor(candidate))));
  }
}

// The part matches but for its qualifiers, so their values for those matches are what is worth knowing.
void addQualities(Finder& finder, Target missing, std::vector<std::string>& notes) {
  const TargetPart wanted = missing.parts.front();
  missing.parts.front().focused = false;
  missing.parts.front().className.reset();
  missing.parts.front().icon.reset();
  QStringList classes;
  QStringList icons;
  for (const ElementPtr& element : finder.all(missing)) {
    if (wanted.className) classes += classNamesOf(*element).value(0);
    if (wanted.icon) icons += iconNamesOf(*element);
  }
  classes.removeAll(QString());
  classes.removeDuplicates();
  icons.removeDuplicates();
  if (wanted.className) notes.push_back("the classes there are " + someOf(classes));
  if (wanted.icon) notes.push_back("the icons there are " + someOf(icons));
}

void addColumns(Finder& finder, const TargetPart& part, std::vector<std::string>& notes) {
  for (const auto& cell : part.where) {
    QStringList columns;
    for (const ElementPtr& element : finder.screen.all()) columns += columnNamesOf(*element);
    columns.removeDuplicates();
    const Wanted wanted(toQt(cell.first));
    if (std::ranges::any_of(columns, [&](const QString& column) { return wanted.matchesText(column); })) continue;
    notes.push_back("there is no column " + spellText(cell.first) + "; the columns are " + someOf(columns));
  }
}

}  // namespace

std::vector<std::string> explainAmbiguity(Finder& finder, const Target& target, Elements matches) {
  const bool objects = target.parts.front().role == Role::Object;
  if (!objects) sortInReadingOrder(matches);
  Namer namer(finder);
  std::vector<std::string> notes;
  for (std::size_t i = 0; i < std::min(matches.size(), mostMatchesListed); ++i) {
    Target byNumber = target;
    byNumber.parts.front().number = static_cast<Int>(i) + 1;
    const bool nameable = !objects && matches[i]->role != Role::Point;
    if (!objects && !nameable) byNumber = Target{{target.parts.front()}}.in(namer.targetFor(matches[i]->parent));
    notes.push_back("match: " + spell(nameable ? namer.targetFor(matches[i]) : byNumber));
  }
  if (matches.size() > notes.size()) notes.push_back("and " + std::to_string(matches.size() - notes.size()) + " more");
  return notes;
}

std::vector<std::string> explainAbsence(Finder& finder, const Target& target) {
  std::vector<std::string> notes;
  if (finder.screen.roots().empty()) notes.emplace_back("the app shows no window");
  // The outermost part that fails is the one to explain.
  std::size_t failing = target.parts.size() - 1;
  while (failing > 0 && !finder.all(outerOf(target, failing)).empty()) --failing;
  const Target missing = outerOf(target, failing);
  const TargetPart& part = missing.parts.front();
  if (failing > 0) notes.push_back("nothing matches " + spell(missing));

  if (part.number != 0) {
    Target unnumbered = missing;
    unnumbered.parts.front().number = 0;
    notes.push_back(spell(unnumbered) + " matches " + std::to_string(finder.all(unnumbered).size()));
  }
  if (part.role == Role::Point) {
    notes.emplace_back("the point is outside it");
    return notes;
  }
  if (!Finder(Finder::Terse, Screen::HiddenToo).all(missing).empty()) notes.push_back(spell(missing) + " is hidden");
  addColumns(finder, part, notes);
  if (part.className || part.icon) addQualities(finder, missing, notes);
  const bool besideNext =
      failing + 1 < target.parts.size() && (target.parts[failing + 1].beside || target.parts[failing + 1].having);
  addNearest(finder, part, besideNext ? Target() : outerOf(target, failing + 1), notes);
  return notes;
}

}  // namespace uit::probe
