// Acts of the fingers. Each gesture has the same places and timestamps in every run.
#include <QGuiApplication>
#include <QLineF>
#include <QStyleHints>
#include <cmath>

#include "runtime/probe/core/input.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr Needs underFinger{.pointing = Pointing::Finger};
constexpr Needs gestureArea{.final = false, .pointing = Pointing::Finger};
constexpr milliseconds betweenMoves{16};
// After a tenth of a second, Qt's scrolling takes a finger to have stopped.
constexpr milliseconds restOfSwipe{160};
// The share of an element that a gesture spans.
constexpr qreal mostOfIt = 0.8;

using Places = QList<QPointF>;

struct Gesture {
  // The fingers go down at the first places.
  QList<Places> path;
  // How long they stay at the last ones.
  milliseconds rest{};
};

Task<> tapOnce(Request& request) {
  co_await request.reach(request.target(), underFinger);
  co_await input().click();
}

Task<> tapTwice(Request& request) {
  co_await request.reach(request.target(), underFinger);
  co_await input().click(Qt::LeftButton, 2);
}

// Below this, Qt takes a movement for a shaky tap.
qreal shortestMovement() { return 1.5 * QGuiApplication::styleHints()->startDragDistance(); }

Gesture firstThatStartsOn(const Element& element, const QList<Gesture>& gestures) {
  const auto isOnIt = [&](QPointF place) { return element.hitAt(place.toPoint()).kind != Hit::Other; };
  for (const Gesture& gesture : gestures) {
    if (std::ranges::all_of(gesture.path.first(), isOnIt)) return gesture;
  }
  throwNotActionable(element, "is covered where the gesture would start");
}

Gesture strokeOn(const Element& element, const QString& direction, bool isFlick) {
  const QRectF area = element.area(Aim::Surface);
  const bool isSideways = direction == u"left" || direction == u"right";
  const qreal sign = direction == u"left" || direction == u"up" ? -1 : 1;
  const QPointF way = (isSideways ? QPointF(area.width(), 0) : QPointF(0, area.height())) * sign * mostOfIt;
  const QPointF across = isSideways ? QPointF(0, area.height()) : QPointF(area.width(), 0);
  if (way.manhattanLength() < shortestMovement()) throwNotActionable(element, "is too small for this gesture");
  const int moves = isFlick ? 8 : 16;
  QList<Gesture> lanes;
  for (const qreal lane : {0.0, -0.25, 0.25}) {
    Gesture& stroke = lanes.emplace_back(Gesture{.rest = isFlick ? milliseconds(0) : restOfSwipe});
    for (int move = 0; move <= moves; ++move) {
      const qreal time = static_cast<qreal>(move) / moves;
      const qreal done = isFlick ? time : time * time * (3 - 2 * time);
      stroke.path.append({area.center() + across * lane + way * (done - 0.5)});
    }
  }
  return firstThatStartsOn(element, lanes);
}

// Two fingers on opposite sides of the middle. Angles are in degrees, clockwise.
Gesture turnAround(QPointF middle, qreal radius, qreal angle, qreal scale, qreal turn) {
  const int moves = std::max(24, static_cast<int>(std::abs(turn) / 5));
  Gesture gesture{.rest = betweenMoves};
  for (int move = 0; move <= moves; ++move) {
    // The start is slow, since handlers leave out the movement by which they recognise the gesture.
    const qreal done = std::pow(static_cast<qreal>(move) / moves, 1.5);
    const QPointF arm = QLineF::fromPolar(radius * std::pow(scale, done), -(angle + turn * done)).p2();
    gesture.path.append({middle - arm, middle + arm});
  }
  return gesture;
}

Gesture pinchOn(const Element& element, qreal scale) {
  const QRectF area = element.area(Aim::Surface);
  QList<Gesture> axes;
  const bool isWide = area.width() >= area.height();
  for (const bool isLevel : {isWide, !isWide}) {
    const qreal widest = (isLevel ? area.width() : area.height()) * mostOfIt / 2;
    const qreal radius = widest / std::max<qreal>(scale, 1);
    if (widest < shortestMovement() || std::min(radius, radius * scale) < 2) continue;
    axes.append(turnAround(area.center(), radius, isLevel ? 0 : 90, scale, 0));
  }
  if (axes.isEmpty()) throwNotActionable(element, "is too small for this gesture");
  return firstThatStartsOn(element, axes);
}

Gesture rotationOn(const Element& element, qreal degrees) {
  const QRectF area = element.area(Aim::Surface);
  const qreal radius = std::min(area.width(), area.height()) * mostOfIt / 2;
  if (radius < shortestMovement()) throwNotActionable(element, "is too small for this gesture");
  QList<Gesture> axes;
  // An element that has been turned no longer fills its box.
  for (const qreal share : {1.0, 0.6}) {
    for (const qreal angle : {0, 90}) axes.append(turnAround(area.center(), radius * share, angle, 1, degrees));
  }
  return firstThatStartsOn(element, axes);
}

qreal numberWithin(const Request& request, const char* name, qreal least, qreal most) {
  const auto number = request.argument(name).as<double>();
  if (number >= least && number <= most) return number;
  throw Failure(Reason::BadInput,
                QString("one gesture goes from %1 to %2 %3").arg(least).arg(most).arg(name).toStdString());
}

using Plan = std::function<Gesture(const Element&)>;

Plan planOf(const Request& request, const std::string& verb) {
  if (verb == "pinch") {
    const qreal scale = numberWithin(request, "percent", 5, 2000) / 100;
    return [scale](const Element& element) { return pinchOn(element, scale); };
  }
  if (verb == "rotate") {
    const qreal degrees = numberWithin(request, "degrees", -720, 720);
    return [degrees](const Element& element) { return rotationOn(element, degrees); };
  }
  if (verb != "longPress") {
    const QString direction = request.text("direction");
    return [direction, verb](const Element& element) { return strokeOn(element, direction, verb == "flick"); };
  }
  const auto hold = std::chrono::ceil<milliseconds>(request.argument("duration").get<Duration>());
  return [hold](const Element& /*element*/) { return Gesture{{Places{QPointF(input().position())}}, hold}; };
}

// Gives how far a frozen clock has moved.
Task<Duration> spend(milliseconds time, Clock::time_point deadline) {
  if (time == milliseconds(0)) co_return Duration();
  if (!isClockFrozen()) {
    for (const Clock::time_point end = now() + time; now() < end;)
      co_await loop().pause(std::chrono::ceil<milliseconds>(end - now()));
    // The app's timers that are due by now come before the finger moves on.
    co_await loop().pause();
    co_return Duration();
  }
  const Duration moved = co_await advanceClock(time, Until::End, std::max(deadline, now() + milliseconds(1000)));
  if (moved < time) throw Failure(Reason::AppError, "the app did not get through the gesture within the time limit");
  co_return moved;
}

Task<Duration> perform(Gesture gesture, Clock::time_point deadline) {
  Duration moved{};
  std::exception_ptr failure;
  try {
    co_await input().putFingersDown(gesture.path.takeFirst());
    for (const Places& places : gesture.path) {
      moved += co_await spend(betweenMoves, deadline);
      co_await input().moveFingers(places, betweenMoves);
    }
    moved += co_await spend(gesture.rest, deadline);
  } catch (const Failure&) {
    failure = std::current_exception();
  }
  const Places lifted;
  co_await input().moveFingers(lifted, gesture.rest);
  if (failure) std::rethrow_exception(failure);
  co_await loop().settle();
  co_return moved;
}

Task<std::optional<Duration>> playGesture(Request& request, const wire::PlayGesture& message) {
  const Plan plan = planOf(request, message.verb);
  for (;;) {
    const ElementPtr element = co_await request.reach(request.target(), gestureArea);
    std::optional<Gesture> gesture;
    try {
      gesture = plan(*element);
    } catch (const Failure&) {
      if (now() >= request.deadline()) throw;
    }
    if (gesture) {
      request.begin();
      co_return co_await perform(*gesture, request.deadline());
    }
    co_await loop().change(request.deadline());
  }
}

}  // namespace

void addTouchVerbs(Verbs& verbs) {
  verbs.insert({{"tap", tapOnce}, {"doubleTap", tapTwice}});
  answerWith<playGesture>();
}

}  // namespace uit::probe
