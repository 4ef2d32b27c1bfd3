// Finds any QObject, on screen or not, for the role `object`.
#pragma once

#include "runtime/probe/core/element.h"

namespace uit::probe {

// Without scopes, among all that can be reached from the application.
Elements findObjects(const Elements* scopes, const TargetPart& part);
// All that can be reached from the application.
QObjectList reachableObjects();
// `Card_QMLTYPE_3` is `Card`.
QString withoutQmlSuffix(const QString& className);
// The class as C++ or QML names it.
QString classNameOf(const QObject* object);

}  // namespace uit::probe
