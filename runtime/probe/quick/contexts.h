// The objects that QML code knows by name without their being anyone's children.
#pragma once

#include <QObject>

namespace uit::probe::quick {

// The context properties and singletons of this name that the code of any of these objects can use.
QObjectList objectsInContexts(const QString& name, const QObjectList& around);

}  // namespace uit::probe::quick
