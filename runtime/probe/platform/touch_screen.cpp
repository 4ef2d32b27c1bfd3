#include "runtime/probe/platform/touch_screen.h"

#include <uit/failure.h>

#include <QtGui/qtestsupport_gui.h>
#include <QGuiApplication>
#include <QScreen>
#include <QVector2D>

#include "runtime/probe/platform/preload/qt_symbol.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {
namespace {

// The layout of QWindowSystemInterface::TouchPoint.
struct NativeTouch {
  int id = 0;
  qint64 uniqueId = -1;
  QPointF normalPosition;
  QRectF area;
  qreal pressure = 1;
  qreal rotation = 0;
  QEventPoint::State state = QEventPoint::Pressed;
  QVector2D velocity;
  QList<QPointF> rawPositions;
};
using NativeTouches = QList<NativeTouch>;

using HandleTouches = bool(QWindow*, ulong, const QPointingDevice*, const NativeTouches&, Qt::KeyboardModifiers);
using ConvertTouches = QList<QEventPoint>(const NativeTouches&, const QWindow*, QEvent::Type*);

struct TouchEntries {
  HandleTouches* handle;
  ConvertTouches* convert;
};

constexpr const char* handleSymbol = UIT_QT_SYMBOL(
    "_ZN22QWindowSystemInterface16handleTouchEventINS_19SynchronousDeliveryEEEbP7QWindowm"
    "PK15QPointingDeviceRK5QListINS_10TouchPointEE6QFlagsIN2Qt16KeyboardModifierEE",
    "??$handleTouchEvent@USynchronousDelivery@QWindowSystemInterface@@@QWindowSystemInterface@@SA_NPEAVQWindow@@K"
    "PEBVQPointingDevice@@AEBV?$QList@UTouchPoint@QWindowSystemInterface@@@@V?$QFlags@W4KeyboardModifier@Qt@@@@@Z");
constexpr const char* convertSymbol = UIT_QT_SYMBOL(
    "_ZN29QWindowSystemInterfacePrivate21fromNativeTouchPointsERK5QListIN22QWindowSystemInterface"
    "10TouchPointEEPK7QWindowPN6QEvent4TypeE",
    "?fromNativeTouchPoints@QWindowSystemInterfacePrivate@@SA?AV?$QList@VQEventPoint@@@@"
    "AEBV?$QList@UTouchPoint@QWindowSystemInterface@@@@PEBVQWindow@@PEAW4Type@QEvent@@@Z");

const TouchEntries& touchEntries() {
  static const TouchEntries entries{functionOfQt<HandleTouches>("Gui", handleSymbol),
                                    functionOfQt<ConvertTouches>("Gui", convertSymbol)};
  return entries;
}

const QPointingDevice* touchScreen() {
  // Qt Quick would merge moves until its next frame, so a gesture would depend on the machine's speed.
  static const QPointingDevice* const device = (qputenv("QML_NO_TOUCH_COMPRESSION", "1"), QTest::createTouchDevice());
  return device;
}

QRectF fingertipAt(QPointF position) { return {position - QPointF(2, 2), QSizeF(4, 4)}; }

// How many of the screen's own pixels make one of Qt's, found by asking Qt to convert two touches. Nothing if it
// misreads them.
std::optional<qreal> nativeScaleOf(const QWindow& window) {
  constexpr qreal span = 120;
  const QPointF origin = window.screen()->geometry().topLeft();
  const NativeTouches samples{{.id = 1, .area = fingertipAt(origin + QPointF(span, span))},
                              {.id = 2, .area = fingertipAt(origin + QPointF(2 * span, span))}};
  QEvent::Type type = QEvent::None;
  const QList<QEventPoint> read = touchEntries().convert(samples, &window, &type);
  if (type != QEvent::TouchBegin || read.size() != 2 || read[1].id() != 2) return std::nullopt;
  const qreal distance = read[1].globalPosition().x() - read[0].globalPosition().x();
  return distance > 0 ? std::optional(span / distance) : std::nullopt;
}

}  // namespace

void plugInTouchScreen() { touchScreen(); }

void expectTouchesToWork(const QWindow& window) {
  if (touchEntries().handle && touchEntries().convert && nativeScaleOf(window)) return;
  throw Failure(Reason::CapabilityGap, std::string("uit cannot send touches to Qt ") + qVersion());
}

void sendTouches(QWindow* window, const QList<Touch>& touches, Qt::KeyboardModifiers modifiers, unsigned timestamp) {
  const QRectF screen = (window ? window->screen() : QGuiApplication::primaryScreen())->geometry();
  const qreal scale = window ? nativeScaleOf(*window).value_or(1) : 1;
  NativeTouches native;
  for (const Touch& touch : touches) {
    const QPointF offset = touch.position - screen.topLeft();
    native.append({.id = touch.finger,
                   .normalPosition = {offset.x() / screen.width(), offset.y() / screen.height()},
                   .area = fingertipAt(screen.topLeft() + offset * scale),
                   .pressure = touch.state == QEventPoint::Released ? 0.0 : 1.0,
                   .state = touch.state});
  }
  touchEntries().handle(window, timestamp, touchScreen(), native, modifiers);
}

}  // namespace uit::probe
