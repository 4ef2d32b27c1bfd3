#include "runtime/probe/verbs/session.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QSocketNotifier>
#include <array>
#include <cerrno>

#include "runtime/probe/core/demo.h"
#include "runtime/probe/core/drag.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/verbs.h"
#include "runtime/probe/verbs/verbs.h"
#include "runtime/wire/lingering.h"

namespace uit::probe {
namespace {

QByteArray& scratchPath() {
  static QByteArray path;
  return path;
}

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

int connectTo(const QByteArray& path) {
  sockaddr_un address{.sun_family = AF_UNIX};
  qstrncpy(address.sun_path, path.constData(), sizeof address.sun_path);
  const int socket = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (::connect(socket, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0) return socket;
  qErrnoWarning("uit: the probe cannot reach %s", path.constData());
  ::close(socket);
  return -1;
}

// While one page slides over another, both show for a moment.
Task<Value> lookOnce(Step& step, Look look) {
  for (;;) {
    loop().markLook();
    Finder finder;
    try {
      co_return look(step, finder);
    } catch (const Failure& failure) {
      if (failure.reason != Reason::Ambiguous || (!loop().inMotion() && !finder.log.inTransit) ||
          now() >= step.deadline())
        throw;
    }
    co_await loop().change(step.deadline());
  }
}

class Session {
 public:
  explicit Session(int socket)
      : socket_(socket), notifier_(new QSocketNotifier(socket, QSocketNotifier::Read, &loop())) {
    QObject::connect(notifier_, &QSocketNotifier::activated, notifier_, [this] { receive(); });
    run(greet());
  }

  // The driver takes a closed socket to mean that Qt has shut down.
  void end() {
    if (!notifier_->isEnabled()) return;
    notifier_->setEnabled(false);
    releaseAllThreads();
    ::close(std::exchange(socket_, -1));
  }

 private:
  void run(Task<> task) {
    busy_ = true;
    task_.emplace(std::move(task));
    loop().start(task_->handle());
  }

  void receive() {
    std::array<char, 16384> buffer;
    const ssize_t size = ::recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) return;
    if (size <= 0) return end();
    const std::string_view arrived(buffer.data(), size);
    received_ += arrived;
    if (!busy_ && arrived.find('\n') != std::string_view::npos) run(serve());
  }

  void send(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t size = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (size < 0 && errno != EINTR) return;
      bytes.remove_prefix(std::max<ssize_t>(size, 0));
    }
  }

  // Starting is over when the app's event loop runs.
  Task<> greet() {
    co_await loop().settle();
    send(wire::encode(wire::Reply{List{Value(Int{QCoreApplication::applicationPid()}), Value(qVersion())}}));
    co_await serve();
  }

  Task<Value> handle(wire::Request request) {
    const auto verb = verbs().find(request.verb);
    if (verb == verbs().end()) throw Failure(Reason::CapabilityGap, "the probe has no verb " + spellText(request.verb));
    if (!request.verb.starts_with("probe.")) expectGuiThreadFree();
    if (request.caption) co_await demo().showCaption(*request.caption);
    // The focus may be in the recorder's palette, and waiting for it would let a click slip by.
    if (request.verb != "probe.record") co_await windows().activate();
    Step step(std::move(request), [this] { send(wire::actingNotice); });
    if (const Look* look = std::get_if<Look>(&verb->second)) co_return co_await lookOnce(step, *look);
    if (const Errand* errand = std::get_if<Errand>(&verb->second)) co_return co_await (*errand)(step);
    co_await std::get<Act>(verb->second)(step);
    co_await loop().settle();
    co_await windows().activate();
    co_return Value();
  }

  Task<> serve() {
    for (std::size_t end = 0; (end = received_.find('\n')) != std::string::npos;) {
      const std::string line = received_.substr(0, end);
      received_.erase(0, end + 1);
      wire::Reply reply;
      try {
        wire::Request request = wire::decodeRequest(line);
        reply.value = co_await handle(std::move(request));
      } catch (const Failure& failure) {
        reply.failure = failure;
      } catch (const std::exception& error) {
        reply.failure.emplace(Reason::AppError, std::string("the app threw an exception: ") + error.what());
      }
      send(wire::encode(reply));
    }
    busy_ = false;
    lingering_.on(socket_);
  }

  int socket_;
  QSocketNotifier* notifier_;
  std::string received_;
  std::optional<Task<>> task_;
  bool busy_ = false;
  wire::Lingering lingering_;
};

Session* session = nullptr;

}  // namespace

const Verbs& verbs() {
  static const Verbs table = [] {
    Verbs all;
    for (const auto add :
         {addPointerVerbs, addKeyboardVerbs, addMenuVerbs, addControlVerbs, addCheckVerbs, addObjectVerbs,
          addProbeVerbs, addRecorderVerbs, addClockVerbs, addSnapshotVerbs, addThreadVerbs}) {
      add(all);
    }
    return all;
  }();
  return table;
}

const char* scratchFolder() { return scratchPath().constData(); }

void startSession() {
  const QByteArray path = qgetenv(wire::socketVariable);
  if (path.isEmpty() || session) return;
  scratchPath() = qgetenv("UIT_SCRATCH");
  leaveEnvironment();
  const int socket = connectTo(path);
  if (socket < 0) return;

  QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
  // These watch the app's events from the start.
  loop();
  windows();
  input();
  installDragStandIn();
  adoptClock();
  adoptThreads();
  // Never destroyed: the app may exit from inside a step.
  session = new Session(socket);
  qAddPostRoutine([] {
    demo().end();
    session->end();
  });
}

}  // namespace uit::probe
