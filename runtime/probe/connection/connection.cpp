#include "runtime/probe/connection/connection.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSocketNotifier>

#include "common/system/spin_wait.h"
#include "runtime/probe/connection/outbox.h"
#include "runtime/probe/core/absence.h"
#include "runtime/probe/core/demo.h"
#include "runtime/probe/core/drag.h"
#include "runtime/probe/core/files.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/screen_picture.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/platform/crash_watch.h"
#include "runtime/probe/recorder/verbs.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/verbs.h"
#include "runtime/probe/survey/survey.h"
#include "runtime/probe/verbs/verbs.h"
#include "runtime/probe/watch/watch.h"

namespace uit::probe {
namespace {

void dropFromVariable(const char* name, char separator, bool (*isOurs)(const QByteArray&)) {
  QByteArrayList entries = qgetenv(name).split(separator);
  if (entries.removeIf(isOurs) == 0) return;
  entries.isEmpty() ? qunsetenv(name) : qputenv(name, entries.join(separator));
}

// The programs that the app starts get the user's environment, with nothing of the probe in it.
void leaveEnvironment() {
  const auto inProbeFolder = [](const QByteArray& path) {
    return QFileInfo(QFile::decodeName(path)).canonicalFilePath().startsWith(probeFolder() + u'/');
  };
  qunsetenv(wire::socketVariable);
  qunsetenv("UIT_SCRATCH");
  dropFromVariable("QT_QPA_GENERIC_PLUGINS", ',', [](const QByteArray& key) { return key == wire::pluginKey; });
  dropFromVariable("QT_PLUGIN_PATH", ':', inProbeFolder);
  dropFromVariable("LD_PRELOAD", ':', inProbeFolder);
}

Channel connectTo(const QByteArray& address) {
  try {
    return Channel::connect(address.toStdString());
  } catch (const Failure& failure) {
    qWarning("uit: the probe %s", failure.what());
    return {};
  }
}

// While one page slides over another, both show for a moment.
Task<Value> lookOnce(Request& request, Look look) {
  for (;;) {
    loop().markLook();
    Finder finder;
    try {
      co_return look(request, finder);
    } catch (const Failure& failure) {
      if (failure.reason == Reason::NotFound && request.has("target")) noteCauseOfAbsence(finder, request.target());
      if (failure.reason != Reason::Ambiguous || (!loop().inMotion() && !finder.log.inTransit) ||
          now() >= request.deadline())
        throw;
    }
    co_await loop().change(request.deadline());
  }
}

class Connection {
 public:
  explicit Connection(Channel channel)
      : channel_(std::move(channel)),
        outbox_(channel_, &loop()),
        notifier_(new QSocketNotifier(channel_.readable().native, QSocketNotifier::Read, &loop())) {
    QObject::connect(notifier_, &QSocketNotifier::activated, notifier_, [this] { receive(); });
    run(greet());
  }

  // The driver takes a closed channel to mean that Qt has shut down.
  void end() {
    if (!notifier_->isEnabled()) return;
    notifier_->setEnabled(false);
    releaseAllThreads();
    outbox_.close();
    channel_ = Channel();
  }

  void post(const wire::Notice& notice) { outbox_.post(wire::encode(notice)); }
  void postLastWords(std::string_view line) { outbox_.postLastWords(line); }

 private:
  void run(Task<> task) {
    busy_ = true;
    task_.emplace(std::move(task));
    loop().start(task_->handle());
  }

  void receive() {
    const Received received = channel_.receive(received_);
    if (received == Received::End) return end();
    if (received == Received::Bytes && !busy_) run(serve());
  }

  void send(const wire::FromProbe& message) { outbox_.send(wire::encode(message)); }

  // Starting is over when the app's event loop runs.
  Task<> greet() {
    co_await loop().settle();
    send(wire::Greeting{.qtVersion = qVersion()});
    co_await serve();
  }

  Task<Value> handle(wire::Request message) {
    const bool isStep = !message.message;
    const std::string name = isStep ? message.verb : message.message->name;
    const Verbs& handlers = isStep ? verbs() : messageHandlers();
    const auto verb = handlers.find(name);
    if (verb == handlers.end()) throw Failure(Reason::CapabilityGap, "the probe has no verb " + spellText(name));
    if (isStep) expectGuiThreadFree();
    if (message.caption) co_await demo().showCaption(*message.caption);
    // The focus may be in the recorder's palette, and waiting for it would let a click slip by.
    if (name != wire::Record::messageName) co_await windows().activate();
    if (!message.verb.empty()) noteFound(nullptr);
    if (message.wantsPictureOfStart) sendPictureOfStartOnce();
    Request request(std::move(message), [this] { send(wire::Acting{}); });
    if (const Look* look = std::get_if<Look>(&verb->second)) co_return co_await lookOnce(request, *look);
    if (const Procedure* procedure = std::get_if<Procedure>(&verb->second)) co_return co_await (*procedure)(request);
    co_await std::get<Act>(verb->second)(request);
    co_await loop().settle();
    co_await windows().activate();
    co_return Value();
  }

  Task<> serve() {
    while (const std::optional<std::string> line = received_.takeLine()) {
      wire::Reply reply;
      try {
        wire::Request message = wire::decodeRequest(*line);
        const bool wantsPicture = message.wantsPictureAfter;
        reply.value = co_await handle(std::move(message));
        if (wantsPicture) sendPictureOfAct();
      } catch (const Failure& failure) {
        reply.failure = failure;
      } catch (const std::exception& error) {
        reply.failure.emplace(Reason::AppError, std::string("the app threw an exception: ") + error.what());
      }
      send(std::move(reply));
    }
    busy_ = false;
    spin_.forInput(channel_);
  }

  Channel channel_;
  Outbox outbox_;
  QSocketNotifier* notifier_;
  LineBuffer received_;
  std::optional<Task<>> task_;
  bool busy_ = false;
  SpinWait spin_;
};

Connection* connection = nullptr;

void fillVerbTable() {
  for (const auto add : {addPointerVerbs, addKeyboardVerbs, addMenuVerbs, addControlVerbs, addCheckVerbs,
                         addObjectVerbs, addThreadVerbs}) {
    add(verbs());
  }
  answerAppMessages();
  answerInspectionMessages();
  answerRecorderMessages();
  answerClockMessages();
  answerSnapshotMessages();
  answerWatchMessages();
  answerSurveyMessages();
}

}  // namespace

void connectToDriver() {
  const QByteArray path = qgetenv(wire::socketVariable);
  if (path.isEmpty() || connection) return;
  setScratchFolder(QFile::decodeName(qgetenv("UIT_SCRATCH")));
  leaveEnvironment();
  Channel channel = connectTo(path);
  if (!channel) return;

  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
  fillVerbTable();
  // These watch the app's events from the start.
  loop();
  windows();
  input();
  installDragStandIn();
  adoptClock();
  adoptThreads();
  // Never destroyed: the app may exit from inside a step.
  connection = new Connection(std::move(channel));
  sendNoticesThrough([](const wire::Notice& notice) { connection->post(notice); });
  startWatching();
  watchForCrashes([](std::string_view line) { connection->postLastWords(line); });
  qAddPostRoutine([] {
    demo().end();
    connection->end();
  });
}

}  // namespace uit::probe
