#pragma once

#include <QObject>
#include <functional>

#include "common/system/waiting.h"

namespace uit::probe {

// Has the event loop call a function while something is ready, for as long as `owner` lives. The function may
// enter a nested loop, and is called from there too. Now and then it is called with nothing ready.
class ReadyNotifier {
 public:
  ReadyNotifier(Waitable waitable, QObject* owner, std::function<void()> onReady);

  bool isEnabled() const { return isEnabled_; }
  void setEnabled(bool on);
  // For calls that are to be made in its thread, and not after its owner has gone.
  QObject* context() const { return native_; }

 private:
  QObject* native_;
  bool isEnabled_ = true;
};

}  // namespace uit::probe
