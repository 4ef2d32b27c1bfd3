#include "runtime/probe/watch/due_timers.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QSet>
#include <QTimerEvent>
#include <QVariant>

#include "runtime/probe/core/application.h"
#include "runtime/probe/core/loop.h"
#include "runtime/probe/core/object_search.h"
#include "runtime/probe/platform/private_classes.h"
#include "runtime/probe/platform/timer_hook.h"

namespace uit::probe {
namespace {

constexpr int soonMilliseconds = 100;

std::string nameOfTimer(const QObject& owner, int interval) {
  return std::string(owner.metaObject()->className()) + " of " + std::to_string(interval) + " ms";
}

class TimerWatch : public QObject {
 public:
  static TimerWatch& instance() {
    return onePerApplication([] { return new TimerWatch; });
  }

  std::set<std::string> dueSoon() {
    dropOwnersWithoutTimers();
    std::set<std::string> due;
    bool animationsRun = false;
    bool pauseEndsSoon = false;
    for (QObject* owner : std::as_const(owners_)) {
      for (const auto& timer : dispatcher_.registeredTimers(owner)) {
        // A coarse timer may be set for a little longer than its interval.
        const bool isShort = timer.interval <= soonMilliseconds;
        const bool isDueSoon = isShort || dispatcher_.remainingTime(timer.timerId) <= soonMilliseconds;
        if (timesPauses(*owner) || drivesAnimations(*owner)) {
          animationsRun = true;
          pauseEndsSoon = pauseEndsSoon || (isDueSoon && timesPauses(*owner));
        } else if (isDueSoon && isOneShot(*owner, timer.timerId, isShort)) {
          due.insert(nameOfTimer(*owner, timer.interval));
        }
      }
    }
    if (animationsRun || usesAnimations_) addQmlTimers(pauseEndsSoon, due);
    return due;
  }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    if (event->type() == QEvent::Timer) unfired_.remove(static_cast<QTimerEvent*>(event)->timerId());
    if (event->type() == QEvent::MetaCall && !usesAnimations_) usesAnimations_ = timesPauses(*receiver);
    return false;
  }

 private:
  TimerWatch() {
    qApp->installEventFilter(this);
    observeTimerStarts([](int id, QObject* owner) { instance().noteStart(id, owner); });
  }

  void noteStart(int id, QObject* owner) {
    if (loop().owns(*owner)) return;
    if (owners_.size() > 2 * ownersAtLastDrop_ + 256) dropOwnersWithoutTimers();
    owners_.insert(owner);
    unfired_.insert(id);
  }

  // An object that still has a timer is alive and in this thread. Qt compares the pointer, and never follows it.
  void dropOwnersWithoutTimers() {
    owners_.removeIf([&](QObject* owner) { return dispatcher_.registeredTimers(owner).isEmpty(); });
    ownersAtLastDrop_ = owners_.size();
  }

  // A bare timer, as of QBasicTimer, does not say whether it will be stopped when it fires. So it gets to fire once.
  bool isOneShot(const QObject& owner, int id, bool isShort) const {
    if (isSingleShotCall(owner)) return true;
    const QVariant singleShot = owner.property("singleShot");
    return singleShot.isValid() ? singleShot.toBool() : isShort && unfired_.contains(id) && !owner.isWindowType();
  }

  // QML's Timer is a pause on the clock of animations, and does not say how much of it is left.
  static void addQmlTimers(bool pauseEndsSoon, std::set<std::string>& due) {
    bool oneRepeats = false;
    for (const QObject* object : reachableObjects()) {
      if (!isQmlTimer(*object) || !object->property("running").toBool()) continue;
      const int interval = object->property("interval").toInt();
      if (object->property("repeat").toBool()) {
        oneRepeats = true;
      } else if (interval <= soonMilliseconds) {
        due.insert(nameOfTimer(*object, interval));
      }
    }
    // This finds a longer timer that is nearly over, and one that no window leads to, as in a singleton.
    if (pauseEndsSoon && !oneRepeats) due.insert("a pause among the animations");
  }

  QAbstractEventDispatcher& dispatcher_ = *QAbstractEventDispatcher::instance();
  // Any of these may have been deleted.
  QSet<QObject*> owners_;
  qsizetype ownersAtLastDrop_ = 0;
  QSet<int> unfired_;
  bool usesAnimations_ = false;
};

}  // namespace

void watchTimers() { TimerWatch::instance(); }

std::set<std::string> oneShotTimersDueSoon() {
  expectTimerHook();
  return TimerWatch::instance().dueSoon();
}

}  // namespace uit::probe
