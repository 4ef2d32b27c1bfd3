#include "runtime/probe/connection/connection.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <atomic>
#include <cstdlib>

#include "common/system/spin_wait.h"
#include "runtime/probe/connection/environment.h"
#include "runtime/probe/connection/outbox.h"
#include "runtime/probe/core/absence.h"
#include "runtime/probe/core/adapter_plugins.h"
#include "runtime/probe/core/application.h"
#include "runtime/probe/core/demo.h"
#include "runtime/probe/core/drag.h"
#include "runtime/probe/core/files.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/screen_picture.h"
#include "runtime/probe/core/translations.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/desktop/desktop.h"
#include "runtime/probe/display/display.h"
#include "runtime/probe/platform/crash_watch.h"
#include "runtime/probe/recorder/verbs.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/verbs.h"
#include "runtime/probe/survey/survey.h"
#include "runtime/probe/verbs/verbs.h"
#include "runtime/probe/watch/watch.h"
#include "runtime/wire/variables.h"

namespace uit::probe {
namespace {

Channel connectTo(const std::string& address) {
  try {
    return Channel::connect(address);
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
    bool mustWait = true;
    try {
      co_return look(request, finder);
    } catch (const ContentUnread& unread) {
      mustWait = !unread.isYetToBeRead;
      if (mustWait && now() >= request.deadline()) throw;
    } catch (const Failure& failure) {
      if (failure.reason == Reason::NotFound && request.has("target")) noteCauseOfAbsence(finder, request.target());
      if (failure.reason != Reason::Ambiguous || (!loop().inMotion() && !finder.log.inTransit) ||
          now() >= request.deadline())
        throw;
    }
    if (mustWait) co_await loop().change(request.deadline());
    co_await readWebPages();
  }
}

wire::Greeting greeting() {
  const auto fileName = [](const QString& path) { return QFileInfo(path).fileName().toStdString(); };
  return {.qtVersion = qVersion(),
          .applicationName = QCoreApplication::applicationName().toStdString(),
          .program = fileName(QCoreApplication::applicationFilePath()),
          .firstArgument = fileName(QCoreApplication::arguments().value(0))};
}

class Connection {
 public:
  // `onFree` is called when the channel has closed and no request is running any more.
  explicit Connection(Channel channel, std::function<void()> onFree = {})
      : onFree_(std::move(onFree)),
        channel_(std::move(channel)),
        outbox_(channel_, &loop()),
        notifier_(channel_.readable(), &loop(), [this] { receive(); }) {
    run(greet());
  }

  // The driver takes a closed channel to mean that Qt has shut down.
  void end() {
    if (!notifier_.isEnabled()) return;
    notifier_.setEnabled(false);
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
    if (received == Received::End) end();
    if (received == Received::End && !busy_ && onFree_) onFree_();
    if (received == Received::Bytes && !busy_) run(serve());
  }

  void send(const wire::FromProbe& message) { outbox_.send(wire::encode(message)); }

  // Starting is over when the app's event loop runs.
  Task<> greet() {
    co_await loop().settle();
    send(greeting());
    co_await serve();
  }

  Task<Value> handle(wire::Request message) {
    const bool isStep = !message.message;
    const std::string name = isStep ? message.verb : message.message->name;
    const Verbs& handlers = isStep ? verbs() : messageHandlers();
    const auto verb = handlers.find(name);
    if (verb == handlers.end()) throw Failure(Reason::CapabilityGap, "the probe has no verb " + spellText(name));
    if (isStep) expectSoundHolds();
    if (isStep) expectAdapterPlugins();
    forgetWebPages();
    if (isStep) expectDisplayAsAsked();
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
      } catch (const wire::Postponed&) {
        reply.isPostponed = true;
      } catch (const std::exception& error) {
        reply.failure.emplace(Reason::AppError, std::string("the app threw an exception: ") + error.what());
      }
      send(std::move(reply));
    }
    busy_ = false;
    if (channel_) spin_.forInput(channel_);
    if (!channel_ && onFree_) onFree_();
  }

  std::function<void()> onFree_;
  Channel channel_;
  Outbox outbox_;
  ReadyNotifier notifier_;
  LineBuffer received_;
  std::optional<Task<>> task_;
  bool busy_ = false;
  SpinWait spin_;
};

// A connection is never destroyed: the app may exit from inside a step.
std::atomic<Connection*> connection = nullptr;

void postToDriver(const wire::Notice& notice) {
  if (Connection* const open = connection) open->post(notice);
}

const ProcessId originalProcess = ownProcess();

// A copy that fork() has made shares the channel, and says nothing.
void sayFarewell() {
  if (ownProcess() == originalProcess) postToDriver(wire::FarewellNotice{});
}

// A launched app goes back to its person as the test found it.
void recoverFromDriver() {
  demo().end();
  stopRecording();
  if (isClockFrozen()) resumeClock();
}

// Serves one driver at a time. The next waits in the listener's queue.
void listenAt(const std::string& address) {
  static const ChannelListener* const listener = [&] {
    ChannelListener::freeAddress(address);
    return new ChannelListener(address);
  }();
  static std::optional<ReadyNotifier> notifier;
  notifier.emplace(listener->readable(), &loop(), [] {
    Channel channel = listener->accept();
    if (!channel) return;
    notifier->setEnabled(false);
    forgetWhatWasWatched();
    forgetLastPicture();
    connection = new Connection(std::move(channel), [] {
      recoverFromDriver();
      notifier->setEnabled(true);
    });
  });
}

void fillVerbTable() {
  for (const auto add : {addPointerVerbs, addKeyboardVerbs, addMenuVerbs, addControlVerbs, addCheckVerbs,
                         addObjectVerbs, addThreadVerbs, addTouchVerbs, addDesktopVerbs, addCursorVerbs}) {
    add(verbs());
  }
  answerAppMessages();
  answerInspectionMessages();
  answerRecorderMessages();
  answerClockMessages();
  answerDisplayMessages();
  answerSnapshotMessages();
  answerWatchMessages();
  answerSurveyMessages();
}

}  // namespace

void connectToDriver() {
  // Qt loads a plugin twice if it is named twice.
  static QPointer<QCoreApplication> served;
  const bool listens = !contact().listeningAddress.empty() && contact().driverAddress.empty();
  if (served || (!listens && contact().driverAddress.empty())) return;
  served = qApp;
  setScratchFolder(contact().scratchFolder);
  leaveEnvironment();
  Channel channel = listens ? Channel() : connectTo(contact().driverAddress);
  if (!listens && !channel) return;

  noteNewApplication();
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
  fillVerbTable();
  // These watch the app's events from the start.
  loop();
  windows();
  input();
  prepareDisplay();
  installDragStandIn();
  setUpDesktop();
  adoptClock();
  adoptThreads();
  if (channel) connection = new Connection(std::move(channel));
  sendNoticesThrough(postToDriver);
  startWatching();
  watchForCrashes([](std::string_view line) {
    if (Connection* const open = connection) open->postLastWords(line);
  });
  loadAdapterPlugins(qEnvironmentVariable(wire::adaptersVariable).split(u'\n', Qt::SkipEmptyParts));
  watchTranslations(qEnvironmentVariable(wire::languageVariable));
  qAddPostRoutine([] {
    demo().end();
    sayFarewell();
    if (Connection* const open = connection) open->end();
  });
  // An app may exit and never destroy its application.
  if (applicationCount() == 1) std::atexit(sayFarewell);
  try {
    if (listens) listenAt(contact().listeningAddress);
  } catch (const Failure& failure) {
    qWarning("uit: the probe %s", failure.what());
  }
}

}  // namespace uit::probe
