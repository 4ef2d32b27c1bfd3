// Qt offers no hook on the start of a timer, and its dispatcher cannot be replaced once the application exists. So the
// dispatcher gets a copy of its virtual table with one entry changed, which is found through the public declaration.
#include "runtime/probe/platform/timer_hook.h"

#include <uit/failure.h>

#include <QAbstractEventDispatcher>
#include <QBasicTimer>
#include <QPointer>
#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

namespace uit::probe {
namespace {

using RegisterTimer = void (*)(QAbstractEventDispatcher*, int, qint64, Qt::TimerType, QObject*);

struct TimerHook {
  // In the Itanium C++ ABI two entries stand before the functions. No dispatcher has this many in all.
  static constexpr std::size_t entriesBeforeFunctions = 2;
  std::array<void*, 48> table{};
  QPointer<QAbstractEventDispatcher> dispatcher;
  RegisterTimer qtsRegisterTimer = nullptr;
  const QObject* lastOwner = nullptr;
  bool works = false;
  bool (*wantsPrecision)() = nullptr;
  std::vector<void (*)(int, QObject*)> observers;
};

TimerHook& timerHook() {
  // Never destroyed: the app may start a timer as it exits.
  static auto* const only = new TimerHook;
  return *only;
}

template <class Method>
std::size_t slotOf(Method method) {
  std::size_t offset = 0;
  std::memcpy(&offset, &method, sizeof offset);
  return offset / sizeof(void*);
}

// Since Qt 6.8 a subclass has its own, with arguments of the same sizes, as its first new virtual function.
std::size_t slotOfRegisterTimer(const QAbstractEventDispatcher& dispatcher) {
  if (dispatcher.inherits("QAbstractEventDispatcherV2")) return slotOf(&QAbstractEventDispatcher::closingDown) + 1;
  return slotOf(qOverload<int, qint64, Qt::TimerType, QObject*>(&QAbstractEventDispatcher::registerTimer));
}

void registerHookedTimer(QAbstractEventDispatcher* dispatcher, int id, qint64 interval, Qt::TimerType type,
                         QObject* owner) {
  TimerHook& hook = timerHook();
  const bool isPrecise = hook.wantsPrecision && hook.wantsPrecision();
  hook.qtsRegisterTimer(dispatcher, id, interval, isPrecise ? Qt::PreciseTimer : type, owner);
  hook.lastOwner = owner;
  if (!hook.works) return;
  for (const auto observer : hook.observers) observer(id, owner);
}

void** virtualTableOf(const QAbstractEventDispatcher* dispatcher) {
  void** functions = nullptr;
  std::memcpy(&functions, static_cast<const void*>(dispatcher), sizeof functions);
  return functions;
}

void setVirtualTable(QAbstractEventDispatcher* dispatcher, void** functions) {
  std::memcpy(static_cast<void*>(dispatcher), &functions, sizeof functions);
}

bool trialTimerPassesThrough(const TimerHook& hook) {
  constexpr int interval = 12345;
  QObject owner;
  QBasicTimer trial;
  trial.start(interval, Qt::PreciseTimer, &owner);
  const auto timers = hook.dispatcher->registeredTimers(&owner);
  return hook.lastOwner == &owner && timers.size() == 1 && timers.front().interval == interval;
}

TimerHook& installedTimerHook() {
  TimerHook& hook = timerHook();
  QAbstractEventDispatcher* dispatcher = QAbstractEventDispatcher::instance();
  if (hook.dispatcher || !dispatcher) return hook;
  hook.dispatcher = dispatcher;
  hook.works = false;

  void** const qtsFunctions = virtualTableOf(dispatcher);
  std::copy_n(qtsFunctions - TimerHook::entriesBeforeFunctions, hook.table.size(), hook.table.begin());
  void*& entry = hook.table.at(TimerHook::entriesBeforeFunctions + slotOfRegisterTimer(*dispatcher));
  hook.qtsRegisterTimer = reinterpret_cast<RegisterTimer>(entry);
  entry = reinterpret_cast<void*>(registerHookedTimer);
  setVirtualTable(dispatcher, &hook.table[TimerHook::entriesBeforeFunctions]);

  hook.works = trialTimerPassesThrough(hook);
  if (!hook.works) setVirtualTable(dispatcher, qtsFunctions);
  return hook;
}

}  // namespace

void observeTimerStarts(void (*observer)(int id, QObject* owner)) {
  auto& observers = installedTimerHook().observers;
  if (std::ranges::find(observers, observer) == observers.end()) observers.push_back(observer);
}

void makeTimersPreciseWhile(bool (*condition)()) { installedTimerHook().wantsPrecision = condition; }

void expectTimerHook() {
  if (installedTimerHook().works) return;
  throw Failure(Reason::CapabilityGap, std::string("the probe cannot watch the timers of Qt ") + qVersion(),
                {"this Qt's event dispatcher is laid out in a way that uit does not know"});
}

}  // namespace uit::probe
