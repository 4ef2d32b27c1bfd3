// What a layout can get wrong: text that does not fit, controls on top of each other, and controls past the screen.
#include <QScreen>
#include <algorithm>
#include <set>

#include "runtime/probe/core/sight.h"
#include "runtime/probe/survey/audit.h"

namespace uit::probe::survey {
namespace {

bool isInView(const Element& element) { return !element.area(Aim::Body).isEmpty(); }

// A part that is half scrolled away is not judged, since that would mean scrolling to it.
bool mayBeJudged(const Element& element) {
  if (dynamic_cast<const Part*>(&element)) return element.area(Aim::Body) == element.rect();
  return isInView(element);
}

// To paint an element is the costly part of the audit, and most stay the same from one step to the next.
bool isNewLook(const Element& element) {
  static std::set<std::tuple<Identity, QString, int, int>> judged;
  return judged.emplace(element.identity(), textOf(element), element.rect().width(), element.rect().height()).second;
}

bool coverEachOther(const Element& one, const Element& other) {
  constexpr int leastDepth = 5;
  const QRect first = one.rect();
  const QRect second = other.rect();
  const QRect shared = first & second;
  if (shared.width() < leastDepth || shared.height() < leastDepth) return false;
  // A button that floats on an editor or a view is meant to.
  const auto carries = [&](const Element& ground, const QRect& rest) {
    return (isView(ground) || Roles{Role::Field, Role::Password, Role::Clickable}.has(ground.role)) && shared == rest;
  };
  if (carries(one, second) || carries(other, first)) return false;
  if (isInside(one, other) || isInside(other, one) || one.layer != other.layer) return false;
  // Of two pages that lie on top of each other, only one takes clicks.
  const auto takesClicks = [](const Element& element) {
    const QRect rect = element.rect().adjusted(2, 2, -2, -2);
    return std::ranges::any_of(
        std::array{rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight(), rect.center()},
        [&](QPoint point) { return element.hitAt(point).kind != Hit::Other; });
  };
  return one.parent == other.parent || (takesClicks(one) && takesClicks(other));
}

std::string sizeInWords(QSize size) { return std::to_string(size.width()) + " × " + std::to_string(size.height()); }

}  // namespace

Elements withHeaders(SurveyedWindow& window) {
  constexpr qsizetype mostHeaders = 50;
  Elements elements = window.elements;
  Query query({.role = Role::Header}, window.finder.log);
  query.limit = mostHeaders;
  for (const ElementPtr& element : window.elements) {
    if (isView(*element)) element->findParts(query, elements);
  }
  return elements;
}

void findTruncatedTexts(SurveyedWindow& window, Flaws& flaws) {
  constexpr Roles captioned{Role::Label, Role::Button, Role::Toggle, Role::Checkbox,
                            Role::Radio, Role::Tab,    Role::Header};
  for (const ElementPtr& element : withHeaders(window)) {
    if (!captioned.has(element->role) || textOf(*element).trimmed().isEmpty() || !mayBeJudged(*element)) continue;
    if (isNewLook(*element) && isTruncated(element, window.finder.screen).value_or(false))
      flaws.push_back({IncidentKind::TruncatedText, element, "has too little room for its text"});
  }
}

void findOverlaps(SurveyedWindow& window, Flaws& flaws) {
  std::map<const Element*, std::vector<std::pair<QRect, ElementPtr>>> groups;
  for (const ElementPtr& element : window.elements) {
    // An empty view of Qt Quick draws nothing.
    if (isView(*element) && !element->object()->isWidgetType() && entryCountOf(*element) == 0) continue;
    // A style may let tabs lap over each other.
    if (isControl(*element) && !dynamic_cast<const Part*>(element.get()) && element->role != Role::Tab &&
        isInView(*element))
      groups[groupOf(*element)].emplace_back(element->rect(), element);
  }
  for (const auto& [group, controls] : groups) {
    for (auto upper = controls.begin(); upper != controls.end(); ++upper) {
      const auto lower = std::find_if(controls.begin(), upper, [&](const auto& each) {
        return each.first.intersects(upper->first) && coverEachOther(*each.second, *upper->second);
      });
      if (lower != upper) flaws.push_back({IncidentKind::Overlap, upper->second, "overlaps", lower->second});
    }
  }
}

void findOffScreen(SurveyedWindow& window, Flaws& flaws) {
  const QWindow* handle = window.root->window();
  if (window.root->is(Role::Popup)) return;
  const QRect place = window.root->rect();
  const QSize room = handle->screen()->availableSize();
  const std::string screen = "a screen of " + sizeInWords(room);
  if (!handle->screen()->virtualGeometry().intersects(place))
    return flaws.push_back({IncidentKind::OffScreen, window.root, "lies outside " + screen});
  // A person can move a window, and can shrink one whose layout allows it.
  const QSize needed = handle->minimumSize().isEmpty() ? place.size() : handle->minimumSize();
  if (needed.boundedTo(room) == needed) return;
  const std::size_t before = flaws.size();
  for (const ElementPtr& element : window.elements) {
    if (!isControl(*element) || !isInView(*element)) continue;
    const QPoint corner = element->area(Aim::Body).topLeft() - place.topLeft();
    const bool isPast = (needed.width() > room.width() && corner.x() >= room.width()) ||
                        (needed.height() > room.height() && corner.y() >= room.height());
    if (isPast) flaws.push_back({IncidentKind::OffScreen, element, "is past the edge of " + screen});
  }
  if (flaws.size() == before)
    flaws.push_back(
        {IncidentKind::OffScreen, window.root, "needs " + sizeInWords(needed) + ", and does not fit on " + screen});
}

}  // namespace uit::probe::survey
