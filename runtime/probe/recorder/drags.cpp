// Drags. Each replaces the click that was written as its button went down.
#include <QUrl>

#include "runtime/probe/recorder/recorder.h"

namespace uit::probe::recorder {
namespace {

// The headers or tabs of its bar, itself included.
Elements partsBeside(Finder& finder, const Element& element) {
  if (element.role == Role::Header && element.parent) return partsOf(finder, element.parent, {.role = Role::Header});
  Elements tabs;
  if (element.role != Role::Tab || !element.parent) return tabs;
  for (const ElementPtr& each : finder.screen.all()) {
    if (each->role == Role::Tab && each->parent && each->parent->identity() == element.parent->identity())
      tabs.push_back(each);
  }
  return tabs;
}

// Of a tab, only the part that shows.
QRect placeInBar(const Element& part) { return part.role == Role::Tab ? part.area(Aim::Body) : part.rect(); }

// Among rows, the height decides whether the drop is above one, on it or below it.
NamedElement goalAt(Finder& finder, const Element& source, const ElementPtr& under, QPoint position) {
  NamedElement goal = isView(*under) ? nameElement(finder, under) : nameElementAt(finder, under, position);
  const bool reorders = under->object() == source.object() && (under->role == Role::Item || under->role == Role::Cell);
  const QRect row = under->rect();
  if (reorders && (position.y() < row.center().y() || position.y() > row.bottom() - row.height() / 5))
    goal.target = point(position.x() - row.x(), position.y() - row.y()).in(goal.target);
  return goal;
}

}  // namespace

void Recorder::noteDragStart(Finder& finder, const Element& element) {
  pressedRect_ = element.rect();
  pressedBar_.clear();
  QHash<QString, int> namesakes;
  for (const ElementPtr& part : partsBeside(finder, element))
    pressedBar_.insert({part->title(), ++namesakes[part->title()]}, placeInBar(*part));
}

// A bar has rearranged itself by the time the button comes up. Gives whether it was one.
bool Recorder::dragInBar(Finder& finder, const NamedElement& from, QPoint position) {
  QHash<QString, int> namesakes;
  for (const ElementPtr& part : pressedBar_.isEmpty() ? Elements() : partsBeside(finder, *from.element)) {
    const QRect before = pressedBar_.value({part->title(), ++namesakes[part->title()]});
    if (part->role == Role::Header && before.width() != placeInBar(*part).width()) {
      const NamedElement resized = nameElement(finder, part);
      journal_.write(readingsOf("resizeColumn", {}, resized, {part->rect().width()}), resized, 1);
      return true;
    }
    if (!before.contains(pressPosition_) && before != placeInBar(*part) && before.contains(position)) {
      journal_.write(readingsOf("drag", {}, from, {nameElement(finder, part).target}), from, 1);
      return true;
    }
  }
  return false;
}

void Recorder::dropFromOutside(QWindow* window, QPoint position, const QList<QUrl>& urls) {
  Path paths;
  for (const QUrl& url : urls) {
    if (url.isLocalFile()) paths.push_back(pathInScript(url.toLocalFile()));
  }
  Finder finder(Finder::Terse);
  const ElementPtr under = elementAt(finder, window, position);
  if (!under || paths.empty()) return;
  const NamedElement zone = nameElement(finder, under);
  journal_.write(paths.size() == 1 ? readingsOf("dropFile", {paths[0]}, zone)
                                   : readingsOf("dropFiles", {Value(paths)}, zone));
}

void Recorder::drop(QWindow* window, QPoint position, bool isDragAndDrop) {
  if (!pressed_ || !journal_.last({"click", "answer", "tick", "untick"})) return;
  const NamedElement from = *std::exchange(pressed_, std::nullopt);
  const Element& source = *from.element;
  if (!isDragAndDrop && (source.role == Role::Field || source.role == Role::Password)) return;
  Finder finder(Finder::Terse);
  if (dragInBar(finder, from, position)) return;
  const ElementPtr under = elementAt(finder, window, position);
  if (under && under->identity() == source.identity()) {
    const bool wasCarried = source.rect() != pressedRect_;
    if (const auto carriedTo = wasCarried ? pointInWindow(finder, window, source.rect().center()) : std::nullopt)
      return journal_.write(readingsOf("drag", {}, from, {*carriedTo}), from, 1);
    if (from.target.parts[0].role != Role::Point) return;
  }
  // A button that is let go of elsewhere does nothing.
  if (!under || (!isDragAndDrop && isButton(source) && source.role != Role::Clickable))
    return journal_.write({}, {}, 1);
  const NamedElement to = goalAt(finder, source, under, position);
  Readings readings = readingsOf("drag", {}, from, {to.target});
  for (const Target& account : to.accounts) readings = readings + readingsOf("drag", {}, from, {account});
  journal_.write(readings, from, 1);
}

}  // namespace uit::probe::recorder
