#include "runtime/probe/recorder/recorder.h"

#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTimer>

#include "runtime/probe/core/application.h"
#include "runtime/probe/core/files.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/recorder/commands.h"
#include "runtime/probe/recorder/highlight.h"
#include "runtime/probe/recorder/verbs.h"

namespace uit::probe {
namespace recorder {
namespace {

bool isInputEvent(QEvent::Type type) {
  switch (type) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::Wheel:
    case QEvent::Drop:
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::Close: return true;
    default: return false;
  }
}

// Qt makes a mouse event of each touch that nothing takes.
bool repeatsTouch(const QEvent& event) {
  return event.isSinglePointEvent() &&
         static_cast<const QSinglePointEvent&>(event).deviceType() == QInputDevice::DeviceType::TouchScreen;
}

enum FileDialogSlot { FilesSelected, Rejected };

}  // namespace

Text pathInScript(const QString& path) {
  const QString relative = QDir(scratchFolder()).relativeFilePath(path);
  return (relative.startsWith("../") ? path : relative).toStdString();
}

Recorder& Recorder::instance() {
  return onePerApplication([] { return new Recorder; });
}

Recorder::Recorder() {
  qApp->installEventFilter(this);
  qApp->installNativeEventFilter(this);
}

// On X11, a window manager asks a window to close with a client message. The numbers are X11's types of event.
bool Recorder::nativeEventFilter(const QByteArray& kind, void* message, qintptr* /*result*/) {
  constexpr quint8 clientMessage = 33;
  constexpr quint8 lastInputEvent = 5;
  constexpr quint8 extendedInput = 35;
  const int type = kind == "xcb_generic_event_t" ? *static_cast<quint8*>(message) & 0x7f : 0;
  if (type <= lastInputEvent || type == extendedInput) windowManagerSpoke_ = false;
  if (type != clientMessage) return false;
  windowManagerSpoke_ = true;
  QTimer::singleShot(0, this, [this] { windowManagerSpoke_ = false; });
  return false;
}

void Recorder::listen(bool on, bool picks, bool timed) {
  if (timed && !clock_.isValid()) clock_.start();
  settle();
  inputs_.forget();
  edits_.forget();
  pressed_.reset();
  highlight({});
  journal_.setOpen(on);
  picks_ = picks;
}

void Recorder::settle() {
  try {
    edits_.settle();
    inputs_.settle();
    noticeOpenedEditor();
  } catch (const Failure&) {
    // The input has gone, and what it held with it.
    inputs_.forget();
  }
}

bool Recorder::eventFilter(QObject* receiver, QEvent* event) {
  if (!journal_.isOpen()) return false;
  if (picks_ && event->type() == QEvent::Leave && receiver->isWindowType()) highlight({});
  const bool isComposed = event->type() == QEvent::InputMethod && receiver == QGuiApplication::focusObject();
  const bool isShortcut = event->type() == QEvent::Shortcut && journal_.last({"press"});
  // A Quick scene inside a widget gets the event again, in a window that is not on screen.
  auto* window = receiver->isWindowType() && isInputEvent(event->type()) ? static_cast<QWindow*>(receiver) : nullptr;
  if (!isComposed && !isShortcut && (!window || !window->handle())) return false;
  if (isComposed && static_cast<QInputMethodEvent*>(event)->commitString().isEmpty()) return false;
  if (event->type() == QEvent::MouseMove && !clock_.isValid()) observeMove(window, *static_cast<QMouseEvent*>(event));
  if ((event->type() == QEvent::MouseMove || repeatsTouch(*event)) && !clock_.isValid()) return false;
  // The app has not had an announced key yet, so there is nothing to look at.
  if (event->type() == QEvent::KeyPress && std::exchange(announcedKey_, 0) == static_cast<QKeyEvent*>(event)->key())
    return hidesKey_;
  const QScopedValueRollback inside(input().isInsideRealEvent, true);
  settle();
  QTimer::singleShot(0, this, &Recorder::settle);
  try {
    if (window && clock_.isValid()) return observeTimed(window, *event);
    if (window) return observe(window, *event);
    if (isComposed) observeComposed(static_cast<QInputMethodEvent*>(event)->commitString());
    if (isShortcut) {
      Finder finder(Finder::Terse);
      journal_.addReadings(shortcutReadings(finder, receiver));
    }
  } catch (const Failure& failure) {
    qWarning("uit: an input was not recorded: %s", failure.what());
  }
  return false;
}

// Gives whether the event is kept from the app.
bool Recorder::observe(QWindow* window, QEvent& event) {
  const auto mouse = [&]() -> const QMouseEvent& { return static_cast<QMouseEvent&>(event); };
  const auto keys = [&]() -> const QKeyEvent& { return static_cast<QKeyEvent&>(event); };
  switch (event.type()) {
    case QEvent::MouseButtonPress:
      hidesRelease_ = std::exchange(picks_, false);
      if (!hidesRelease_) press(window, mouse());
      return hidesRelease_;
    case QEvent::MouseButtonDblClick:
      if (!hidesRelease_) doubleClick();
      return hidesRelease_;
    case QEvent::MouseButtonRelease:
      // While the button is down, the palette's menu could not have the pointer.
      if (std::exchange(hidesRelease_, false)) {
        pick(window, mouse().globalPosition().toPoint());
        return true;
      }
      release(window, mouse());
      break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd: {
      // A touchpad also moves the pointer.
      const auto& touch = static_cast<QTouchEvent&>(event);
      return touch.deviceType() == QInputDevice::DeviceType::TouchScreen && observeTouch(window, touch);
    }
    case QEvent::Drop: {
      const auto& dropped = static_cast<QDropEvent&>(event);
      const QPoint position = window->mapToGlobal(dropped.position().toPoint());
      dropped.source() ? drop(window, position, true) : dropFromOutside(window, position, dropped.mimeData()->urls());
      break;
    }
    case QEvent::ShortcutOverride:
      announcedKey_ = keys().key();
      key(window, keys());
      break;
    case QEvent::KeyPress: key(window, keys()); break;
    case QEvent::Wheel: {
      Finder finder(Finder::Terse);
      const ElementPtr under = elementAt(finder, window, static_cast<QWheelEvent&>(event).globalPosition().toPoint());
      // Scrolling is no step, as a step scrolls to its target.
      if (under && Roles{Role::Spinbox, Role::Slider, Role::Combo}.has(under->role) && !leavesToFileDialog(*under))
        inputs_.watch(finder, under);
      break;
    }
    case QEvent::Close: observeClose(window); break;
    default: break;
  }
  return false;
}

void Recorder::observeMove(QWindow* window, const QMouseEvent& event) {
  const QPoint position = event.globalPosition().toPoint();
  if (event.buttons() && !repeatsTouch(event)) stroke_.moveTo(event.timestamp(), position);
  if (!picks_) return;
  const QScopedValueRollback inside(input().isInsideRealEvent, true);
  try {
    Finder finder(Finder::Terse);
    const ElementPtr under = elementAt(finder, window, position);
    highlight(under ? under->rect() & window->geometry() : QRect());
  } catch (const Failure&) {
    highlight({});
  }
}

void Recorder::observeComposed(const QString& text) {
  Finder finder(Finder::Terse);
  const ElementPtr input = focusedInput(finder);
  if (!input || leavesToFileDialog(*input)) return;
  if (hasSeveralLines(*input) && editedBy(finder, input) == input)
    return edits_.key(finder, input, {Keystroke::Types, {}, text});
  inputs_.watch(finder, input);
}

void Recorder::observeClose(QWindow* window) {
  Finder finder(Finder::Terse);
  for (const ElementPtr& root : finder.screen.roots()) {
    const bool byPerson = windowManagerSpoke_ && (root->role == Role::Window || root->role == Role::Dialog);
    if (byPerson && root->window() == window && !root->is(Role::MainWindow) && !leavesToFileDialog(*root))
      journal_.write(readingsOf("close", {}, nameElement(finder, root)));
  }
}

// All that happens in a file dialog is one step: its outcome.
bool Recorder::leavesToFileDialog(const Element& element) {
  const Element& root = rootOf(element);
  if (root.as<ChoosesFiles>() && root.object()->inherits("QFileDialog") && root.object() != fileDialog_) {
    if (fileDialog_) fileDialog_->disconnect(this);
    fileDialog_ = root.object();
    for (const auto& [signal, slot] :
         {std::pair("filesSelected(QStringList)", FilesSelected), std::pair("rejected()", Rejected)}) {
      QMetaObject::connect(fileDialog_, fileDialog_->metaObject()->indexOfSignal(signal), this,
                           staticMetaObject.methodCount() + slot, Qt::DirectConnection);
    }
  }
  // Its completer and its question about overwriting are windows of their own.
  return fileDialog_ && fileDialog_->property("visible").toBool();
}

int Recorder::qt_metacall(QMetaObject::Call call, int method, void** arguments) {
  method = QObject::qt_metacall(call, method, arguments);
  if (method < 0 || call != QMetaObject::InvokeMetaMethod) return method;
  if (method == Rejected) {
    journal_.write({Value(List{"cancelFileDialog"})});
  } else {
    Path paths;
    std::ranges::transform(*static_cast<QStringList*>(arguments[1]), std::back_inserter(paths), pathInScript);
    journal_.write({Value(paths.size() == 1 ? List{"chooseFile", paths[0]} : List{"chooseFiles", paths})});
  }
  return -1;
}

}  // namespace recorder

namespace {

wire::Done record(Request& /*request*/, Finder& /*finder*/, const wire::Record& message) {
  recorder::Recorder::instance().listen(message.isOn, message.picks, message.timed);
  return {};
}

std::vector<Target> listTargets(Request& /*request*/, Finder& finder, const wire::ListTargets& message) {
  return recorder::accountsOf(finder, finder.one(message.target));
}

wire::Bounds measureTarget(Request& /*request*/, Finder& finder, const wire::MeasureTarget& message) {
  const QRect area = finder.one(message.target)->area(Aim::Body);
  return {area.x(), area.y(), area.width(), area.height()};
}

std::optional<std::string> nameSecret(Request& /*request*/, Finder& finder, const wire::NameSecret& message) {
  const ElementPtr input = message.target ? finder.one(*message.target) : recorder::focusedInput(finder);
  if (!input || input->role != Role::Password) return std::nullopt;
  return recorder::variableOfSecret(recorder::nameOfInput(finder, *input));
}

}  // namespace

void stopRecording() { recorder::Recorder::instance().listen(false, false, false); }

void answerRecorderMessages() {
  answerWith<record>();
  answerWith<listTargets>();
  answerWith<measureTarget>();
  answerWith<nameSecret>();
}

}  // namespace uit::probe
