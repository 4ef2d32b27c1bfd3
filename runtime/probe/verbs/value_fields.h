// The parts of values that the meta-object system does not describe: fonts, geometry, colours, maps and lists.
#pragma once

#include <QVariant>

namespace uit::probe {

// By the names that QML gives them. Empty for a value without parts.
QVariantMap fieldsOf(const QVariant& value);
// Null if it holds something else.
QObject* objectInVariant(const QVariant& value);

}  // namespace uit::probe
