#include "runtime/probe/connection/connection.h"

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
#include "runtime/probe/core/files.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/recorder/verbs.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/verbs.h"
#include "runtime/probe/verbs/verbs.h"
#include "runtime/wire/lingering.h"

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
Task<Value> lookOnce(Request& request, Look look) {
  for (;;) {
    loop().markLook();
    Finder finder;
    try {
      co_return look(request, finder);
    } catch (const Failure& failure) {
      if (failure.reason != Reason::Ambiguous || (!loop().inMotion() && !finder.log.inTransit) ||
          now() >= request.deadline())
        throw;
    }
    co_await loop().change(request.deadline());
  }
}

class Connection {
 public:
  explicit Connection(int socket)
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

  Task<Value> handle(wire::Request message) {
    const auto verb = verbs().find(message.verb);
    if (verb == verbs().end()) throw Failure(Reason::CapabilityGap, "the probe has no verb " + spellText(message.verb));
    if (!message.verb.starts_with("probe.")) expectGuiThreadFree();
    if (message.caption) co_await demo().showCaption(*message.caption);
    // The focus may be in the recorder's palette, and waiting for it would let a click slip by.
    if (message.verb != "probe.record") co_await windows().activate();
    Request request(std::move(message), [this] { send(wire::actingNotice); });
    if (const Look* look = std::get_if<Look>(&verb->second)) co_return co_await lookOnce(request, *look);
    if (const Procedure* procedure = std::get_if<Procedure>(&verb->second)) co_return co_await (*procedure)(request);
    co_await std::get<Act>(verb->second)(request);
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
        wire::Request message = wire::decodeRequest(line);
        reply.value = co_await handle(std::move(message));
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

Connection* connection = nullptr;

void fillVerbTable() {
  for (const auto add :
       {addPointerVerbs, addKeyboardVerbs, addMenuVerbs, addControlVerbs, addCheckVerbs, addObjectVerbs, addProbeVerbs,
        addRecorderVerbs, addClockVerbs, addSnapshotVerbs, addThreadVerbs}) {
    add(verbs());
  }
}

}  // namespace

void connectToDriver() {
  const QByteArray path = qgetenv(wire::socketVariable);
  if (path.isEmpty() || connection) return;
  setScratchFolder(QFile::decodeName(qgetenv("UIT_SCRATCH")));
  leaveEnvironment();
  const int socket = connectTo(path);
  if (socket < 0) return;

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
  connection = new Connection(socket);
  qAddPostRoutine([] {
    demo().end();
    connection->end();
  });
}

}  // namespace uit::probe
