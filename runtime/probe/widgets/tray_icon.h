#pragma once

#include "runtime/probe/core/element.h"

namespace uit::probe::widgets {

// Null if the object is no QSystemTrayIcon.
ElementPtr elementOfTrayIcon(QObject* object);

}  // namespace uit::probe::widgets
