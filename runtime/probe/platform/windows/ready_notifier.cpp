#include "runtime/probe/platform/ready_notifier.h"

#include <QWinEventNotifier>

#include "common/system/windows/native.h"

namespace uit::probe {

ReadyNotifier::ReadyNotifier(Waitable waitable, QObject* owner, std::function<void()> onReady) {
  auto* const notifier = new QWinEventNotifier(signalOf(waitable), owner);
  const auto callIfStillWanted = [notifier, onReady = std::move(onReady)] {
    if (notifier->isEnabled()) onReady();
  };
  // Qt waits again only when the signal has returned, which a modal dialog's loop would put off.
  QObject::connect(notifier, &QWinEventNotifier::activated, notifier,
                   [=] { QMetaObject::invokeMethod(notifier, callIfStillWanted, Qt::QueuedConnection); });
  native_ = notifier;
}

void ReadyNotifier::setEnabled(bool on) { static_cast<QWinEventNotifier*>(native_)->setEnabled(isEnabled_ = on); }

}  // namespace uit::probe
