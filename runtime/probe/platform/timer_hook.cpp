// Qt offers no hook on the start of a timer, and its dispatcher cannot be replaced once the application exists. So the
// dispatcher gets a copy of its virtual table with one entry changed, which is found through the public declaration.
#include "runtime/probe/platform/timer_hook.h"

#include <uit/failure.h>

#include <QAbstractEventDispatcher>
#include <QBasicTimer>
#include <QPointer>
#include <QTimer>
#include <algorithm>
#include <vector>

#include "runtime/probe/platform/app_clock.h"
#include "runtime/probe/platform/private_classes.h"
#include "runtime/probe/platform/virtual_table.h"

namespace uit::probe {
namespace {

using RegisterTimer = void (*)(QAbstractEventDispatcher*, int, qint64, Qt::TimerType, QObject*);

struct TimerHook {
  OwnVirtualTable table;
  QPointer<QAbstractEventDispatcher> dispatcher;
  RegisterTimer qtsRegisterTimer = nullptr;
  QObject* lastOwner = nullptr;
  bool works = false;
  std::vector<void (*)(int, QObject*)> observers;
};

TimerHook& timerHook() {
  // Never destroyed: the app may start a timer as it exits.
  static auto* const only = new TimerHook;
  return *only;
}

// Since Qt 6.8 a subclass has its own, with arguments of the same sizes, as its first new virtual function.
std::size_t slotOfRegisterTimer(const QAbstractEventDispatcher& dispatcher) {
  if (dispatcher.inherits("QAbstractEventDispatcherV2")) return slotOf(&QAbstractEventDispatcher::closingDown) + 1;
  return slotOf(qOverload<int, qint64, Qt::TimerType, QObject*>(&QAbstractEventDispatcher::registerTimer));
}

void registerHookedTimer(QAbstractEventDispatcher* dispatcher, int id, qint64 interval, Qt::TimerType type,
                         QObject* owner) {
  TimerHook& hook = timerHook();
  AppClock* clock = AppClock::find();
  const std::int64_t ownTime = clock ? clock->exchangeOwnTime(0) : 0;
  hook.qtsRegisterTimer(dispatcher, id, interval, clock && clock->isFrozen() ? Qt::PreciseTimer : type, owner);
  if (clock) clock->exchangeOwnTime(ownTime);
  hook.lastOwner = owner;
  if (!hook.works) return;
  for (const auto observer : hook.observers) observer(id, owner);
}

bool trialTimerPassesThrough(const TimerHook& hook) {
  constexpr int interval = 12345;
  QObject owner;
  QBasicTimer trial;
  trial.start(interval, Qt::PreciseTimer, &owner);
  const auto timers = hook.dispatcher->registeredTimers(&owner);
  return hook.lastOwner == &owner && timers.size() == 1 && timers.front().interval == interval;
}

bool trialSingleShotIsKnown(const TimerHook& hook) {
  const QObject context;
  QTimer::singleShot(std::chrono::hours(1), &context, [] {});
  const bool isKnown = isSingleShotCall(*hook.lastOwner);
  if (isKnown) delete hook.lastOwner;
  return isKnown;
}

TimerHook& installedTimerHook() {
  TimerHook& hook = timerHook();
  QAbstractEventDispatcher* dispatcher = QAbstractEventDispatcher::instance();
  if (hook.dispatcher || !dispatcher) return hook;
  hook.dispatcher = dispatcher;
  hook.works = false;

  hook.table.attachTo(dispatcher);
  hook.qtsRegisterTimer = hook.table.replace(slotOfRegisterTimer(*dispatcher), registerHookedTimer);
  hook.works = trialTimerPassesThrough(hook) && trialSingleShotIsKnown(hook) && hasKnownAnimationClasses();
  if (!hook.works) hook.table.detach();
  return hook;
}

}  // namespace

void observeTimerStarts(void (*observer)(int id, QObject* owner)) {
  auto& observers = installedTimerHook().observers;
  if (std::ranges::find(observers, observer) == observers.end()) observers.push_back(observer);
}

void startTimersOnTheAppClock() { installedTimerHook(); }

void expectTimerHook() {
  if (installedTimerHook().works) return;
  throw Failure(Reason::CapabilityGap, std::string("the probe cannot watch the timers of Qt ") + qVersion(),
                {"this Qt keeps its timers in a way that uit does not know"});
}

}  // namespace uit::probe
