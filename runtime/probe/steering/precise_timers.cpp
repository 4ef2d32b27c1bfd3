// Qt offers no hook on the start of a timer, and its dispatcher cannot be replaced once the application exists. So the
// dispatcher gets a copy of its virtual table with one entry changed, which is found through the public declaration.
#include <QAbstractEventDispatcher>
#include <array>
#include <cstring>

#include "runtime/probe/steering/frozen_clock.h"

namespace uit::probe {
namespace {

using RegisterTimer = void (*)(QAbstractEventDispatcher*, int, qint64, Qt::TimerType, QObject*);
RegisterTimer qtsRegisterTimer = nullptr;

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

void registerPreciseTimer(QAbstractEventDispatcher* dispatcher, int id, qint64 interval, Qt::TimerType type,
                          QObject* object) {
  qtsRegisterTimer(dispatcher, id, interval, isClockFrozen() ? Qt::PreciseTimer : type, object);
}

}  // namespace

void makeTimersPrecise() {
  // In the Itanium C++ ABI two entries stand before the functions. No dispatcher has this many in all.
  constexpr std::size_t before = 2;
  static std::array<void*, 48> table;
  QAbstractEventDispatcher* dispatcher = QAbstractEventDispatcher::instance();
  if (qtsRegisterTimer || !dispatcher) return;

  void** functions = nullptr;
  std::memcpy(&functions, static_cast<void*>(dispatcher), sizeof functions);
  std::memcpy(table.data(), functions - before, sizeof table);
  void*& entry = table.at(before + slotOfRegisterTimer(*dispatcher));
  qtsRegisterTimer = reinterpret_cast<RegisterTimer>(entry);
  entry = reinterpret_cast<void*>(registerPreciseTimer);
  functions = &table[before];
  std::memcpy(static_cast<void*>(dispatcher), &functions, sizeof functions);
}

}  // namespace uit::probe
