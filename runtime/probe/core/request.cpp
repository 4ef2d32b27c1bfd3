#include "runtime/probe/core/request.h"

#include <algorithm>

#include "runtime/probe/core/input.h"
#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/object_search.h"
#include "runtime/probe/core/sightings.h"
#include "runtime/probe/core/step_watcher.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/core/windows.h"

namespace uit::probe {
namespace {

ElementPtr& lastFoundElement() {
  static auto* const element = new ElementPtr;
  return *element;
}

// A scene that is drawn into a widget does not know of the widgets that lie over it.
Hit hitOn(const Element& element, QPoint point) {
  const bool isWidget = element.object()->isWidgetType();
  for (const Element* outer = element.parent.get(); outer && !isWidget; outer = outer->parent.get()) {
    if (!outer->object()->isWidgetType()) continue;
    const Hit hit = outer->window() == element.window() ? outer->hitAt(point) : Hit{Hit::Own};
    if (hit.kind != Hit::Own) return {Hit::Other, hit.taker};
    break;
  }
  return element.hitAt(point);
}

bool isUnderPointer(const Element& element, Aim aim) {
  return input().window() == element.window() && element.area(aim).contains(input().position()) &&
         hitOn(element, input().position()).kind != Hit::Other;
}

// The middle if the element takes a click there, else the first such point of a grid.
std::optional<QPoint> clickPoint(const Element& element, const QRect& area) {
  constexpr int cells = 5;
  std::optional<QPoint> onChild;
  for (int i = -1; i < cells * cells; ++i) {
    const QPoint offset(area.width() * (2 * (i % cells) + 1) / (2 * cells),
                        area.height() * (2 * (i / cells) + 1) / (2 * cells));
    const QPoint point = i < 0 ? area.center() : area.topLeft() + offset;
    const Hit::Kind kind = hitOn(element, point).kind;
    if (kind == Hit::Own) return point;
    if (kind == Hit::Child && !onChild) onChild = point;
  }
  return onChild;
}

std::string describeCover(const QObject* cover) {
  if (!cover) return "something";
  Finder finder;
  for (const ElementPtr& element : finder.screen.all()) {
    if (element->object() != cover || (element->role == Role::Element && element->id().isEmpty())) continue;
    return spell(Namer(finder).targetFor(ElementPtr(element)));
  }
  return "a " + classNameOf(cover).toStdString();
}

bool isBehindModalWindow(const Element& element) {
  return windows().isBlocked(topLevelOf(element.window())) && element.window()->type() != Qt::Popup;
}

void requireUsable(const Element& element, const Needs& needs, const Screen& screen) {
  QWindow* window = element.window();
  if (!window || !window->isVisible()) throwNotActionable(element, "is not on screen");
  if (needs.enabled && element.state(State::Enabled) == false) throwNotActionable(element, "is disabled");
  if (isBehindModalWindow(element)) {
    const auto top = std::ranges::max_element(screen.roots(), {}, &Element::layer);
    throwNotActionable(element, "is behind " + describe(**top) + ", which is modal");
  }
  if (!window->isExposed()) throwNotActionable(element, "is in a window that is not on screen");
  if (const auto obstacle = element.obstacle()) throwNotActionable(element, *obstacle);
}

bool isShutOutByPopup(const Element& element) {
  return windows().topPopup() && element.window()->type() != Qt::Popup && !input().buttons();
}

}  // namespace

void noteFound(const ElementPtr& element) {
  lastFoundElement() = element;
  if (element) noteSighting(*element);
  if (element && stepWatcher()) stepWatcher()->found(*element);
}

StepWatcher*& stepWatcher() {
  static StepWatcher* watcher = nullptr;
  return watcher;
}

ElementPtr lastFound() { return lastFoundElement(); }

void throwNotActionable(const Element& element, const std::string& why) {
  throw Failure(Reason::NotActionable, describe(element) + " " + why);
}

std::optional<std::string> hindranceOf(const Element& element) {
  return isBehindModalWindow(element) ? "is behind a modal dialog" : element.obstacle();
}

Locate locating(const Target& target) {
  return [target](Finder& finder) { return finder.one(target); };
}

ElementPtr subject(Request& request, Finder& finder) {
  ElementPtr element = finder.one(request.target());
  noteFound(element);
  return element;
}

Request::Request(wire::Request message, std::function<void()> announce)
    : message_(std::move(message)),
      announce_(std::move(announce)),
      deadline_(now() + std::min<Duration>(message_.timeout, std::chrono::hours(24 * 365))) {
  input().setDeadline(deadline_);
}

QString Request::text(std::string_view name) const { return toQt(argument(name).get<Text>()); }

QStringList Request::texts(std::string_view name) const {
  if (argument(name).is<Text>()) return {text(name)};
  QStringList list;
  for (const Value& element : argument(name).get<List>()) list.append(toQt(element.get<Text>()));
  return list;
}

void Request::begin() {
  message_.mayBePostponed = false;
  if (announce_) std::exchange(announce_, nullptr)();
}

Task<> Request::retryOrThrow(std::exception_ptr failure, bool lastAttempt) {
  bool mustWait = true;
  try {
    std::rethrow_exception(failure);
  } catch (const ContentUnread& unread) {
    if (lastAttempt && !unread.isYetToBeRead) throw;
    mustWait = !unread.isYetToBeRead;
  } catch (const Failure& thrown) {
    if (lastAttempt || thrown.reason == Reason::BadInput || thrown.reason == Reason::CapabilityGap) throw;
  }
  if (mustWait) {
    co_await loop().change(deadline_);
    co_await loop().settle();
    if (message_.mayBePostponed) throw wire::Postponed();
  }
  co_await readWebPages();
}

Task<ElementPtr> Request::waitFor(Locate locate) {
  for (;;) {
    const bool lastAttempt = now() >= deadline_;
    std::exception_ptr failure;
    try {
      Finder finder(lastAttempt ? Finder::Explained : Finder::Terse);
      co_return locate(finder);
    } catch (const Failure&) {
      failure = std::current_exception();
    }
    co_await retryOrThrow(failure, lastAttempt);
  }
}

Task<bool> Request::waitUntil(std::function<bool()> holds) {
  co_await readWebPages();
  while (!holds()) {
    if (now() >= deadline_) co_return false;
    co_await loop().change(deadline_);
    co_await loop().settle();
    co_await readWebPages();
  }
  co_return true;
}

Task<> Request::pointAt(ElementPtr element, Aim aim) {
  if (input().buttons()) {
    // What the pointer carries lies over everything.
    if (element->area(aim).isEmpty()) throwNotActionable(*element, "has no part on screen");
    const QPoint point = clickPoint(*element, element->area(aim)).value_or(element->area(aim).center());
    co_return co_await input().glideTo(element->window(), point, 8);
  }
  // Hovering may uncover the element, or move it, so it is judged with the pointer on it.
  for (int attempt = 0;; ++attempt) {
    const QRect area = element->area(aim);
    if (area.isEmpty()) throwNotActionable(*element, "has no part on screen that takes this click");
    const std::optional<QPoint> best = clickPoint(*element, area);
    if (attempt > 0 && best && isUnderPointer(*element, aim)) co_return;
    if (attempt > 0 && !best) {
      throwNotActionable(*element, "is covered by " + describeCover(hitOn(*element, area.center()).taker));
    }
    if (attempt == 3) throwNotActionable(*element, "keeps moving away from the pointer");
    const QPoint point = best.value_or(area.center());
    // What covers it may have come after the pointer did, and give way only to a move.
    if (!best && input().position() == point) co_await input().moveTo(element->window(), point + QPoint(1, 0));
    co_await input().moveTo(element->window(), point);
    if (!element->exists()) throwGone();
  }
}

Task<> Request::pointAtStill(ElementPtr element, Aim aim) {
  const QRect before = element->rect();
  if (loop().mayMoveElements()) {
    co_await loop().awaitFrames();
    co_await loop().settle();
  }
  // On a slow machine the first frames may show no movement, so it is asked again at the last moment.
  if (element->rect() == before || input().buttons()) co_await pointAt(element, aim);
  if (element->rect() != before && !input().buttons()) throwNotActionable(*element, "keeps moving");
}

Task<ElementPtr> Request::reach(Locate locate, Needs needs) {
  const Locate usable = [&](Finder& finder) {
    ElementPtr element = locate(finder);
    noteFound(element);
    requireUsable(*element, needs, finder.screen);
    return element;
  };
  const bool byPointer = needs.pointer && !directly();
  for (;;) {
    if (!directly()) co_await input().awaitTurn();
    const ElementPtr element = co_await waitFor(usable);
    const bool lastAttempt = now() >= deadline_;
    std::exception_ptr failure;
    try {
      if (isShutOutByPopup(*element)) co_await windows().closePopups();
      if (!input().buttons()) co_await windows().activate(needs.enabled ? element->window() : nullptr);
      if (byPointer && element->reveal(needs.aim)) co_await loop().settle();
      co_await readWebPages();
      if (byPointer) co_await input().use(needs.pointing);
      if (byPointer) co_await pointAtStill(element, needs.aim);
      co_await readWebPages();
      if (!directly()) co_await input().awaitTurn();
      if (!element->exists()) throwGone();
      if (byPointer && !input().buttons() && !isUnderPointer(*element, needs.aim))
        throwNotActionable(*element, "keeps moving away from the pointer");
      if (needs.enabled && element->state(State::Enabled) == false) throwNotActionable(*element, "is disabled");
      if (const auto reason = hindranceOf(*element)) throwNotActionable(*element, *reason);
      if (stepWatcher()) stepWatcher()->reached();
      // From here the act sends input, also on its way to its own element, and cannot start again.
      message_.mayBePostponed = false;
      if (needs.final) begin();
      co_return element;
    } catch (const Failure&) {
      failure = std::current_exception();
    }
    co_await retryOrThrow(failure, lastAttempt);
  }
}

Task<ElementPtr> Request::reach(const Target& target, Needs needs) { return reach(locating(target), needs); }

}  // namespace uit::probe
