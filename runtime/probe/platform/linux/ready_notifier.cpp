#include "runtime/probe/platform/ready_notifier.h"

#include <QSocketNotifier>

namespace uit::probe {

ReadyNotifier::ReadyNotifier(Waitable waitable, QObject* owner, std::function<void()> onReady) {
  auto* const notifier =
      new QSocketNotifier(waitable.native, waitable.forWriting ? QSocketNotifier::Write : QSocketNotifier::Read, owner);
  QObject::connect(notifier, &QSocketNotifier::activated, notifier, std::move(onReady));
  native_ = notifier;
}

void ReadyNotifier::setEnabled(bool on) { static_cast<QSocketNotifier*>(native_)->setEnabled(isEnabled_ = on); }

}  // namespace uit::probe
