// Qt has room for one message handler, and an app may install its own at any time, call the one before it, or put
// that one back. So the probe keeps a forwarder on top, a different one for each handler that it has met: whichever
// of them the app later calls or restores still leads where it did.
#include "runtime/probe/watch/logged_messages.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSet>
#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include "runtime/probe/core/application.h"
#include "runtime/probe/core/notices.h"

namespace uit::probe {
namespace {

constexpr std::size_t forwarderCount = 16;
constexpr qsizetype longestLoggedMessage = 8000;
constexpr qsizetype mostMessagesRemembered = 4096;

// What Qt says of a display without a window manager or a graphics card, and of a desktop without a session bus.
bool comesOfTestDisplay(const QString& message) {
  static constexpr std::array starts{"This plugin does not support",
                                     "QOpenGLWidget is not supported on this platform",
                                     "QOpenGLWidget: Failed to create context",
                                     "QRhiGles2: Failed to create",
                                     "Failed to create QRhi",
                                     "QObject::connect: No such signal QPlatformNativeInterface::",
                                     "QDBusConnection: ",
                                     "uit: "};
  return std::ranges::any_of(starts, [&](const char* start) { return message.startsWith(QLatin1String(start)); });
}

// The QML engine leads an error with its place. What a QML type says of itself goes on with "QML" and that type.
bool isScriptError(const QMessageLogContext& context, const QString& message) {
  static const auto* const error =
      new QRegularExpression(R"(^(.*?\.(qml|m?js)|<Unknown File>|(file|qrc):.*?)(:-?\d+){1,2}:? (?!QML ))");
  return qstrcmp(context.category, "default") == 0 && error->match(message).hasMatch();
}

struct ToldMessages {
  std::mutex mutex;
  QSet<QString> texts;
};

ToldMessages& toldMessages() {
  static auto* const told = new ToldMessages;
  return *told;
}

bool isNew(const QString& text) {
  ToldMessages& told = toldMessages();
  const std::lock_guard lock(told.mutex);
  if (told.texts.contains(text)) return false;
  if (told.texts.size() == mostMessagesRemembered) told.texts.clear();
  told.texts.insert(text);
  return true;
}

void tellOfMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
  if ((type != QtWarningMsg && type != QtCriticalMsg) || comesOfTestDisplay(message)) return;
  const IncidentKind kind = type == QtCriticalMsg             ? IncidentKind::Critical
                            : isScriptError(context, message) ? IncidentKind::ScriptError
                                                              : IncidentKind::Warning;
  const bool hasCategory = context.category && qstrcmp(context.category, "default") != 0;
  QString text = (hasCategory ? QString::fromUtf8(context.category) + ": " : QString()) + message.trimmed();
  if (text.size() > longestLoggedMessage) text = text.left(longestLoggedMessage) + u'…';
  if (isNew(QString::number(type) + text)) reportIncident(kind, text.toStdString());
}

std::array<std::atomic<QtMessageHandler>, forwarderCount> forwardedTo{};
thread_local bool isInHandler = false;

template <std::size_t slot>
void forwardMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
  // The app's handler may hand the message on to an earlier forwarder, in other words.
  if (!isInHandler) tellOfMessage(type, context, message);
  const QScopedValueRollback inside(isInHandler, true);
  if (const QtMessageHandler next = forwardedTo[slot]) next(type, context, message);
}

template <std::size_t... slot>
constexpr std::array<QtMessageHandler, forwarderCount> forwardersFor(std::index_sequence<slot...> /*slots*/) {
  return {forwardMessage<slot>...};
}

// Nothing tells of a new handler, so this looks at each event.
class HandlerWatch : public QObject {
 public:
  HandlerWatch() {
    stayOnTop();
    qApp->installEventFilter(this);
  }

 protected:
  bool eventFilter(QObject* /*receiver*/, QEvent* /*event*/) override {
    stayOnTop();
    return false;
  }

 private:
  static constexpr std::array forwarders = forwardersFor(std::make_index_sequence<forwarderCount>());

  // Installing a handler is the only way to learn which one there is.
  void stayOnTop() {
    const QtMessageHandler found = qInstallMessageHandler(top_);
    if (found == top_) return;
    top_ = forwarderFor(found);
    qInstallMessageHandler(top_);
  }

  static QtMessageHandler forwarderFor(QtMessageHandler handler) {
    if (std::ranges::count(forwarders, handler) > 0) return handler;
    for (std::size_t slot = 0; slot < forwarderCount; ++slot) {
      if (!forwardedTo.at(slot)) forwardedTo.at(slot) = handler;
      if (forwardedTo.at(slot) == handler) return forwarders.at(slot);
    }
    reportIncident(IncidentKind::Critical,
                   "the app has installed too many message handlers; uit no longer sees what it logs");
    return handler;
  }

  QtMessageHandler top_ = forwarders.front();
};

}  // namespace

void watchLoggedMessages() {
  onePerApplication([] { return new HandlerWatch; });
}

void forgetLoggedMessages() {
  const std::lock_guard lock(toldMessages().mutex);
  toldMessages().texts.clear();
}

}  // namespace uit::probe
