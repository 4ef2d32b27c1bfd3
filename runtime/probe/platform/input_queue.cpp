#include "runtime/probe/platform/input_queue.h"

#include "runtime/probe/platform/preload/qt_symbol.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {

bool queueEnterEvent(QWindow* window, QPointF position) {
  static auto* const queue = functionOfQt<void(QWindow*, const QPointF&, const QPointF&)>(
      "Gui",
      UIT_QT_SYMBOL("_ZN22QWindowSystemInterface16handleEnterEventINS_20AsynchronousDeliveryEEEvP7QWindowRK7QPointFS6_",
                    "??$handleEnterEvent@UAsynchronousDelivery@QWindowSystemInterface@@@QWindowSystemInterface@@"
                    "SAXPEAVQWindow@@AEBVQPointF@@1@Z"));
  if (queue) queue(window, position, position);
  return queue != nullptr;
}

bool queueFocusChange(QWindow* window) {
  using Queue = void(QWindow*, Qt::FocusReason);
  static auto* const sinceQt67 = functionOfQt<Queue>(
      "Gui",
      "_ZN22QWindowSystemInterface24handleFocusWindowChangedINS_20AsynchronousDeliveryEEEvP7QWindowN2Qt11FocusReasonE");
  static auto* const beforeQt67 = functionOfQt<Queue>(
      "Gui",
      "_ZN22QWindowSystemInterface21handleWindowActivatedINS_20AsynchronousDeliveryEEEvP7QWindowN2Qt11FocusReasonE");
  Queue* const queue = sinceQt67 ? sinceQt67 : beforeQt67;
  if (queue) queue(window, Qt::ActiveWindowFocusReason);
  return queue != nullptr;
}

bool hasQueuedEvents() {
  static auto* const count =
      functionOfQt<int()>("Gui", UIT_QT_SYMBOL("_ZN22QWindowSystemInterface24windowSystemEventsQueuedEv",
                                               "?windowSystemEventsQueued@QWindowSystemInterface@@SAHXZ"));
  return count && count() > 0;
}

}  // namespace uit::probe
