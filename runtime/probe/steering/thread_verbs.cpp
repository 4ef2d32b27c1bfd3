// Steers the app's threads by name, through the hooks that <uit/breakpoint.h> calls.
#include <uit/thread_gate.h>

#include <QCoreApplication>
#include <QThread>
#include <atomic>

#include "common/system/per_thread.h"
#include "runtime/probe/platform/this_app.h"
#include "runtime/probe/steering/thread_conditions.h"
#include "runtime/probe/steering/verbs.h"
#include "runtime/wire/variables.h"

namespace uit::probe {
namespace {

using detail::ThreadGate;

class Threads {
 public:
  static Threads& instance() {
    // Never destroyed: threads may outlive main().
    static auto* const only = new Threads;
    return *only;
  }

  ThreadGate& named(const std::string& name) {
    const std::lock_guard lock(mutex_);
    return gates_.try_emplace(name, [this] { wakeProbe(); }).first->second;
  }

  // For a step: refuses the GUI thread.
  ThreadGate& steered(const Request& request) {
    const std::string name = request.argument("thread").get<Text>();
    if (name == guiName || name == qApp->thread()->objectName().toStdString()) throw refusal(name);
    return named(name);
  }

  static Failure refusal(const std::string& name) {
    return {Reason::BadInput,
            "thread " + spellText(name) + " is the GUI thread, which cannot be held",
            {"it answers the test's steps; hold the thread that races with it"}};
  }

  std::vector<std::string> whereEachIs() {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> notes;
    for (const auto& [name, gate] : gates_) notes.push_back("thread " + spellText(name) + " " + gate.whereabouts());
    if (!anyReached)
      notes.emplace_back("no breakpoint has been reached: is the app built with UIT_ENABLE_BREAKPOINTS?");
    return notes;
  }

  void releaseAll() {
    const std::lock_guard lock(mutex_);
    for (auto& [name, gate] : gates_) gate.open();
  }

  void expectFittingConditions() {
    const std::lock_guard lock(mutex_);
    for (auto& [name, gate] : gates_) {
      try {
        gate.expectNoMistake();
      } catch (const ThreadError& error) {
        throw Failure(Reason::BadInput, error.what(), {"thread " + spellText(name) + " came there"});
      }
    }
  }

  void wakeProbe() const {
    if (QObject* receiver = waker) QCoreApplication::postEvent(receiver, new QEvent(QEvent::User));
  }

  std::atomic<QObject*> waker = nullptr;
  std::atomic<bool> anyReached = false;
  // These two belong to the GUI thread.
  std::string guiName = "main";
  std::optional<std::string> guiHeldAs;

 private:
  Threads() {
    for (const QByteArray& line : qgetenv(wire::holdsVariable).split('\n')) {
      if (line.isEmpty()) continue;
      const Arguments arguments = wire::decodeRequest(line.toStdString()).arguments;
      named(arguments.at("thread").get<Text>()).holdAt(stopIn(arguments));
    }
  }

  std::mutex mutex_;
  std::map<std::string, ThreadGate> gates_;
};

Threads& threads() { return Threads::instance(); }

// The calling thread's tie to the gate of its name, which it reports its end to.
struct ThisThread {
  ~ThisThread() { tieTo(nullptr); }

  void tieTo(ThreadGate* next) {
    if (next == gate) return;
    if (gate) gate->finish();
    gate = next;
    if (gate) gate->begin();
  }

  ThreadGate* gate = nullptr;
  bool namedItself = false;
};

ThisThread& thisThread() { return perThread<ThisThread>(); }

bool onGuiThread() { return qApp ? QThread::currentThread() == qApp->thread() : isFirstThread(); }

void holdThreadAt(Request& request) {
  ThreadGate& gate = threads().steered(request);
  gate.holdAt(stopIn(request.arguments()));
}

Task<> holdThread(Request& request, const wire::HoldThread& /*message*/) { co_return holdThreadAt(request); }

[[noreturn]] void throwElsewhere(const Request& request, const ThreadGate& gate, const std::string& expected) {
  Failure failure = Failure::mismatch("thread " + spell(request.argument("thread")) + " " + gate.whereabouts(),
                                      expected, gate.whereabouts());
  failure.notes = threads().whereEachIs();
  throw Failure(std::move(failure));
}

Task<> runThread(Request& request) {
  ThreadGate& gate = threads().steered(request);
  const detail::Stop stop = stopIn(request.arguments());
  request.begin();
  gate.runTo(stop);
  co_await request.waitUntil([&] { return gate.isAtRest() || threads().guiHeldAs; });
  const bool isThere = gate.confirmAt(stop);
  expectSoundHolds();
  if (!isThere) throwElsewhere(request, gate, "is at " + stop.spelling);
}

Task<> releaseThread(Request& request) {
  ThreadGate& gate = threads().steered(request);
  request.begin();
  if (gate.release()) co_return;
  throw Failure(Reason::BadInput, "thread " + spell(request.argument("thread")) + " is not known",
                threads().whereEachIs());
}

Value threadIsAt(Request& request, Finder& /*finder*/) {
  ThreadGate& gate = threads().steered(request);
  const detail::Stop stop = stopIn(request.arguments());
  if (!gate.confirmAt(stop)) throwElsewhere(request, gate, "is at " + stop.spelling);
  return {};
}

Value threadHasFinished(Request& request, Finder& /*finder*/) {
  const ThreadGate& gate = threads().steered(request);
  if (!gate.hasFinished()) throwElsewhere(request, gate, "has finished");
  return {};
}

Task<> releaseThreads(Request& /*request*/, const wire::ReleaseThreads& /*message*/) {
  releaseAllThreads();
  co_return threads().expectFittingConditions();
}

}  // namespace

void adoptThreads() {
  // Never destroyed: a thread may be about to use it as the app exits.
  static auto* const waker = new QObject;
  threads().waker = waker;
  qunsetenv(wire::holdsVariable);
  // An app joins its threads on the way out.
  QObject::connect(qApp, &QCoreApplication::aboutToQuit, releaseAllThreads);
  qAddPostRoutine([] { threads().waker = nullptr; });
}

void releaseAllThreads() { threads().releaseAll(); }

void expectSoundHolds() {
  threads().expectFittingConditions();
  if (const auto name = std::exchange(threads().guiHeldAs, std::nullopt)) throw Threads::refusal(*name);
}

void addThreadVerbs(Verbs& verbs) {
  answerWith<holdThread>();
  answerWith<releaseThreads>();
  verbs.insert({{"runThread", runThread},
                {"runThreadWhen", runThread},
                {"releaseThread", releaseThread},
                {"threadIsAt", threadIsAt},
                {"threadHasFinished", threadHasFinished}});
}

extern "C" void uitNameThread(const char* name) {
  if (onGuiThread()) {
    threads().guiName = name;
    return;
  }
  thisThread().namedItself = true;
  thisThread().tieTo(&threads().named(name));
}

extern "C" void uitReachBreakpoint(const char* name, const char* const* namesAndValues, std::size_t valueCount) {
  BreakpointValues here{name, {}};
  for (std::size_t i = 0; i < valueCount; ++i) here.all.emplace_back(namesAndValues[2 * i], namesAndValues[2 * i + 1]);
  threads().anyReached = true;
  const std::string objectName = thisThread().namedItself ? "" : QThread::currentThread()->objectName().toStdString();
  if (onGuiThread()) {
    const std::string own = objectName.empty() || threads().guiName != "main" ? threads().guiName : objectName;
    if (threads().named(own).wouldStopAt(here)) threads().guiHeldAs = own;
    return;
  }
  if (!objectName.empty()) thisThread().tieTo(&threads().named(objectName));
  if (thisThread().gate) thisThread().gate->arrive(std::move(here));
}

}  // namespace uit::probe
