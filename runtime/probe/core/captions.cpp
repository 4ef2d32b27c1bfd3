#include "runtime/probe/core/captions.h"

#include "runtime/probe/core/screen.h"

namespace uit::probe {
namespace {

constexpr int bandShift = 5;
// How far above its input a label may be, and how far down a tall input its first line reaches.
constexpr int captionReach = 32;

bool isInput(const Element& element) {
  constexpr Roles inputs{Role::Field,    Role::Password, Role::Combo, Role::Spinbox, Role::Slider,
                         Role::Progress, Role::List,     Role::Table, Role::Tree};
  return inputs.has(element.role);
}

// Mirrored in a right-to-left app, so that "left" is always where reading starts.
QRect placeOf(const Element& element) {
  QRect place = element.rect();
  if (readsFromRight(element)) place.moveRight(-place.left());
  return place;
}

bool canName(const Element& element) { return element.role == Role::Label && !element.title().trimmed().isEmpty(); }

bool endsInColon(const Element& label) {
  const QString text = label.title().trimmed();
  return text.endsWith(u':') || text.endsWith(u'：');
}

}  // namespace

Captions::Captions(std::vector<const Element*> elements) : elements_(std::move(elements)) {
  for (const Element* element : elements_) {
    if (element->role != Role::Label) continue;
    if (const QObject* buddy = element->labelled()) declared_.insert(buddy, element);
  }
}

const Element* Captions::of(const Element& element) {
  if (!declared_.isEmpty()) {
    const Identity identity = element.identity();
    const Element* label = declared_.value(static_cast<const QObject*>(identity.object));
    if (label && identity.part == Role::Element) return label;
  }
  if (element.role == Role::Label) return ofLabel(element);
  if (!isInput(element)) return nullptr;
  // Text in a web page wraps anywhere, so what stands near an input says less than any name of its own.
  const bool isInPage = element.late && element.parent->late;
  if (isInPage && !(element.accessibleName().isEmpty() && element.placeholder().isEmpty())) return nullptr;
  const Element* left = leftOf(element);
  if (left && !isTaken(*left)) return left;
  const Element* over = above(element);
  return over && !isTaken(*over) ? over : left;
}

bool Captions::isSpent(const Element& label) {
  if (!spent_) {
    spent_.emplace();
    for (const Element* element : elements_) {
      if (element->role == Role::Label) spent_->insert(of(*element));
    }
  }
  return spent_->contains(&label);
}

bool Captions::isTaken(const Element& label) { return label.labelled() || isSpent(label); }

void Captions::place() {
  bands_.emplace();
  for (const Element* element : elements_) {
    if (element->role == Role::Element || !element->parent || (element->isGroup() && !isInput(*element))) continue;
    const QRect rect = placeOf(*element);
    const Element* group = groupOf(*element);
    for (int band = rect.top() >> bandShift; band <= rect.bottom() >> bandShift; ++band) {
      (*bands_)[{group, band}].push_back({element, rect});
    }
  }
}

const Captions::Band& Captions::bandAt(const Element& element, int y) {
  static const Band none;
  if (!bands_) place();
  const auto found = bands_->constFind({groupOf(element), y >> bandShift});
  return found == bands_->constEnd() ? none : *found;
}

const Element* Captions::ofLabel(const Element& label) {
  if (label.labelled() || endsInColon(label)) return nullptr;
  const QRect rect = placeOf(label);
  const Placed* nearest = nullptr;
  for (const int y : {rect.center().y(), std::min(rect.center().y(), rect.top() + captionReach / 2)}) {
    for (const Placed& other : bandAt(label, y)) {
      if (other.element->showing != label.showing || !onSameLine(other.rect, rect)) continue;
      if (other.rect.center().x() >= rect.left() || isInside(label, *other.element)) continue;
      if (!nearest || other.rect.right() > nearest->rect.right()) nearest = &other;
    }
  }
  if (!nearest || !canName(*nearest->element) || !endsInColon(*nearest->element)) return nullptr;
  const QObject* buddy = nearest->element->labelled();
  return !buddy || buddy == label.object()->parent() ? nearest->element : nullptr;
}

const Element* Captions::leftOf(const Element& input) {
  const QRect rect = placeOf(input);
  const Placed* nearest = nullptr;
  for (const int y : {std::min(rect.center().y(), rect.top() + captionReach / 2), rect.center().y()}) {
    const QRect line(rect.left(), y - captionReach / 4, 1, captionReach / 2);
    for (const int edge : {line.top(), line.bottom()}) {
      for (const Placed& other : bandAt(input, edge)) {
        if (other.element->showing != input.showing || other.rect.center().x() >= rect.left()) continue;
        if (!onSameLine(other.rect, line) || (!canName(*other.element) && other.element->role != input.role)) continue;
        if (!nearest || other.rect.right() > nearest->rect.right()) nearest = &other;
      }
    }
    // Of two fields after one label, only the first takes its name.
    if (nearest) return canName(*nearest->element) ? nearest->element : nullptr;
  }
  return nullptr;
}

const Element* Captions::above(const Element& input) {
  const QRect rect = placeOf(input);
  const Placed* nearest = nullptr;
  const auto closeness = [&](const Placed& other) {
    return std::pair(other.rect.center().y() / 8, -std::abs(other.rect.left() - rect.left()));
  };
  for (const int y : {rect.top() - 1, rect.top() - captionReach}) {
    for (const Placed& other : bandAt(input, y)) {
      const int gap = rect.top() - other.rect.bottom();
      if (other.element->showing != input.showing || gap < -2 || gap > captionReach) continue;
      if (other.rect.right() < rect.left() || other.rect.left() > rect.right()) continue;
      if (!nearest || closeness(other) > closeness(*nearest)) nearest = &other;
    }
  }
  return nearest && canName(*nearest->element) && !of(*nearest->element) ? nearest->element : nullptr;
}

}  // namespace uit::probe
