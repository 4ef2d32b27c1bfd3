// Finds any QObject, on screen or not, for the role `object`.
#pragma once

#include "runtime/probe/core/element.h"

namespace uit::probe {

// Without scopes, among all that can be reached from the application.
Elements findObjects(const Elements* scopes, const TargetPart& part);
// All that can be reached from the application.
QObjectList reachableObjects();
// The class as C++ or QML names it.
QString classNameOf(const QObject* object);

}  // namespace uit::probe
