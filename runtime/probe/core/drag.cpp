#include "runtime/probe/core/drag.h"

#include <uit/failure.h>

#include <QDrag>
#include <QDropEvent>
#include <QEventLoop>
#include <QGuiApplication>

#include "runtime/probe/core/input.h"
#include "runtime/probe/platform/preload/drag_hooks.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {
namespace {

// Qt's events ask the platform's drag for their proposed action, and that knows nothing of this drag.
struct Proposal : QDropEvent {
  static void set(QDropEvent& event, Qt::DropAction action) {
    event.*& Proposal::m_defaultAction = action;
    if (event.type() != QEvent::DragMove) event.setDropAction(action);
  }
};

// Lives for the length of QDrag::exec.
class RunningDrag : public QObject {
 public:
  RunningDrag(QDrag* drag, Qt::DropActions supported, Qt::DropAction preferred)
      : drag(drag), supported_(supported), preferred_(preferred) {
    qApp->installEventFilter(this);
    connect(drag, &QObject::destroyed, this, [this] { finish(); });
  }

  Qt::DropAction run() {
    loop_.exec();
    return result_;
  }

  void over(QWindow* window, QPoint position) {
    if (window != window_) {
      leave();
      window_ = window;
      if (window) send<QDragEnterEvent>(position);
    }
    accepted_ = window_ ? send<QDragMoveEvent>(position) : Qt::IgnoreAction;
  }

  void drop(QWindow* window, QPoint position) {
    over(window, position);
    if (accepted_ == Qt::IgnoreAction) leave();
    // The drop may open a menu or a dialog, which takes the pointer again.
    following = false;
    if (accepted_ != Qt::IgnoreAction) result_ = send<QDropEvent>(position);
    finish();
  }

  void leave() {
    QDragLeaveEvent event;
    if (const auto left = std::exchange(window_, nullptr)) sendSpontaneous(left, event);
  }

  void finish() {
    following = false;
    loop_.quit();
  }

  const QPointer<QDrag> drag;
  QPointer<QObject> target;
  bool following = true;

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    const QEvent::Type type = event->type();
    if (type == QEvent::Drop) target = receiver;
    if (type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop) {
      Proposal::set(*static_cast<QDropEvent*>(event), proposal());
    }
    return false;
  }

 private:
  Qt::DropAction proposal() const {
    const Qt::KeyboardModifiers keys = input().modifiers() & (Qt::ControlModifier | Qt::ShiftModifier);
    const Qt::DropAction asked = keys == Qt::ControlModifier ? Qt::CopyAction
                                 : keys == Qt::ShiftModifier ? Qt::MoveAction
                                 : keys                      ? Qt::LinkAction
                                                             : preferred_;
    for (const Qt::DropAction action : {asked, Qt::MoveAction, Qt::CopyAction, Qt::LinkAction}) {
      if (supported_ & action) return action;
    }
    return Qt::CopyAction;
  }

  template <class Event>
  Qt::DropAction send(QPoint position) {
    if (!drag || !window_) return Qt::IgnoreAction;
    Event event(window_->mapFromGlobal(position), supported_, drag->mimeData(), input().buttons(), input().modifiers());
    event.setDropAction(proposal());
    // As in Qt, a move starts with the answer to the event before it.
    if (event.type() == QEvent::DragMove && lastAnswer_ != Qt::IgnoreAction) {
      event.setDropAction(lastAnswer_);
      event.accept();
    }
    sendSpontaneous(window_, event);
    return lastAnswer_ = event.isAccepted() ? event.dropAction() : Qt::IgnoreAction;
  }

  const Qt::DropActions supported_;
  const Qt::DropAction preferred_;
  QEventLoop loop_;
  QPointer<QWindow> window_;
  Qt::DropAction lastAnswer_ = Qt::IgnoreAction;
  Qt::DropAction accepted_ = Qt::IgnoreAction;
  Qt::DropAction result_ = Qt::IgnoreAction;
};

RunningDrag* runningDrag = nullptr;
// Views ask for the target after exec has returned.
QPointer<QDrag> finishedDrag;
QPointer<QObject> finishedTarget;

bool execDrag(void* object, int supported, int preferred, int* action) {
  auto* drag = static_cast<QDrag*>(object);
  // A person's own drag is left to the platform.
  if (!input().buttons() || runningDrag || !drag->mimeData()) return false;
  RunningDrag running(drag, Qt::DropActions::fromInt(supported), static_cast<Qt::DropAction>(preferred));
  runningDrag = &running;
  *action = running.run();
  runningDrag = nullptr;
  finishedDrag = running.drag;
  finishedTarget = running.target;
  if (running.drag) running.drag->deleteLater();
  return true;
}

bool dragSource(void** source) {
  if (runningDrag && runningDrag->drag) *source = runningDrag->drag->source();
  return runningDrag != nullptr;
}

bool dragTarget(const void* drag, void** target) {
  *target = finishedTarget.data();
  return drag == finishedDrag.data();
}

// Without the stand-in, Qt's own drag ignores the probe's pointer. It is known by the QDrag that Qt then deletes.
class MissedDrags : public QObject {
 public:
  static inline bool hasSeenOne = false;

  MissedDrags() : QObject(qApp) { qApp->installEventFilter(this); }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    if (event->type() == QEvent::DeferredDelete && input().buttons() && qobject_cast<QDrag*>(receiver))
      hasSeenOne = true;
    return false;
  }
};

}  // namespace

void expectNoMissedDrag() {
  if (!std::exchange(MissedDrags::hasSeenOne, false)) return;
  throw Failure(Reason::CapabilityGap, "the app has started a drag that uit cannot follow",
                {"a launcher must keep LD_PRELOAD, and the app's Qt must not be in a namespace"});
}

void installDragStandIn() {
  static constexpr UitDragHooks hooks{execDrag, dragSource, dragTarget};
  const auto set = UIT_PRELOADED(uitSetDragHooks);
  if (!set || !set(&hooks)) new MissedDrags;
}

bool isDragging() { return runningDrag && runningDrag->following; }

void dragOver(QWindow* window, QPoint position) {
  if (isDragging()) runningDrag->over(window, position);
}

void dropAt(QWindow* window, QPoint position) {
  if (isDragging()) runningDrag->drop(window, position);
}

void cancelDrag() {
  if (!isDragging()) return;
  runningDrag->leave();
  runningDrag->finish();
}

}  // namespace uit::probe
