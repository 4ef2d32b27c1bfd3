// Acts of the mouse.
#include <QGuiApplication>
#include <QStyleHints>

#include "runtime/probe/core/input.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr Needs anyElement;
constexpr Needs dragHandle{.aim = Aim::Handle};
// A disabled element still has a tooltip, and the pointer can still rest on it.
constexpr Needs restingPlace{.enabled = false, .pointing = Pointing::Mouse};
constexpr Needs underMouse{.pointing = Pointing::Mouse};

Qt::MouseButton buttonOf(const Request& request) {
  const QString word = request.text("button");
  return word == "left" ? Qt::LeftButton : word == "middle" ? Qt::MiddleButton : Qt::RightButton;
}

Task<> click(Request& request) {
  const ElementPtr element = co_await request.reach(request.target(), anyElement);
  co_await clickOrCall(request, element, direct::click);
}

Task<> clickHolding(Request& request) {
  Chord keys;
  for (const Chord& chord : parseKeys(request.text("keys"))) keys += chord;
  const ElementPtr element = co_await request.reach(request.target(), anyElement);
  co_await input().hold(keys);
  std::exception_ptr failure;
  try {
    co_await clickOrCall(request, element, direct::click);
  } catch (const Failure&) {
    failure = std::current_exception();
  }
  co_await input().letGo(keys);
  if (failure) std::rethrow_exception(failure);
}

Task<> doubleClick(Request& request) {
  const ElementPtr element = co_await request.reach(request.target(), anyElement);
  if (request.directly()) co_return co_await deliver(direct::doubleClick, element);
  co_await input().click(Qt::LeftButton, 2);
}

Task<> rightClick(Request& request) {
  const ElementPtr element = co_await request.reach(request.target(), underMouse);
  if (request.directly()) co_return co_await deliver(direct::openContextMenu, element);
  co_await input().click(Qt::RightButton);
}

Task<> hover(Request& request) { co_await request.reach(request.target(), restingPlace); }

Task<> drag(Request& request) {
  // Nothing is picked up unless there is a place to put it down.
  const Locate both = [&](Finder& finder) {
    finder.one(request.target("to"));
    return finder.one(request.target("from"));
  };
  const ElementPtr from = co_await request.reach(both, dragHandle);
  const ElementPtr to = co_await request.waitFor(locating(request.target("to")));
  const QPointer<QWindow> window = from->window();
  const QPoint towards = to->rect().center() - input().position();
  const int threshold = 2 * QGuiApplication::styleHints()->startDragDistance();
  co_await input().press(Qt::LeftButton);
  co_await loop().settle();
  std::exception_ptr failure;
  try {
    // The drag must start before the target is scrolled to, and on the element that was pressed.
    if (towards.manhattanLength() > 2 * threshold) {
      const QPoint start = input().position() + towards * threshold / towards.manhattanLength();
      co_await input().glideTo(window, start, 4);
    }
    co_await request.reach(holding(to), restingPlace);
  } catch (const Failure&) {
    failure = std::current_exception();
  }
  if (!failure) co_return co_await input().release(Qt::LeftButton);
  co_await input().releaseAll();
  std::rethrow_exception(failure);
}

Task<> scroll(Request& request) {
  constexpr Int mostLines = 100'000;
  const Int lines = request.argument("lines").get<Int>();
  if (lines < -mostLines || lines > mostLines) throw Failure(Reason::BadInput, "the limit is 100000 lines in one step");
  const ElementPtr element = co_await request.reach(request.target(), underMouse);
  if (request.directly()) co_return co_await deliver(direct::scrollBy, element, static_cast<int>(lines));
  co_await input().turnWheel(lines);
}

Task<> pressMouse(Request& request) {
  if (!input().window())
    throw Failure(Reason::BadInput, "the pointer is not on the app; `Move the mouse to` an element first");
  request.begin();
  co_await input().press(buttonOf(request));
}

Task<> releaseMouse(Request& request) {
  if (!input().buttons().testFlag(buttonOf(request))) throw Failure(Reason::BadInput, "that mouse button is not down");
  request.begin();
  co_await input().release(buttonOf(request));
}

}  // namespace

Task<> clickOrCall(Request& request, ElementPtr element, void (*directAct)(const ElementPtr&)) {
  if (!request.directly()) co_return co_await input().click();
  co_await deliver(directAct, element);
  co_await loop().settle();
}

Locate holding(const ElementPtr& element) {
  return [element](Finder& /*finder*/) {
    if (!element->exists()) throwGone();
    return element;
  };
}

void addPointerVerbs(Verbs& verbs) {
  verbs.insert({{"click", click},
                {"clickHolding", clickHolding},
                {"doubleClick", doubleClick},
                {"rightClick", rightClick},
                {"hover", hover},
                {"moveMouse", hover},
                {"drag", drag},
                {"scroll", scroll},
                {"pressMouse", pressMouse},
                {"releaseMouse", releaseMouse}});
}

}  // namespace uit::probe
