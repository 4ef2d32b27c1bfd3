// Between the language's values and Qt's.
#pragma once

#include <uit/value.h>

#include <QMetaEnum>
#include <QVariant>
#include <optional>

namespace uit::probe {

// Nothing if the value has no meaning as that type, or would lose some of it. Enumerators go by their names.
std::optional<QVariant> toVariant(const Value& value, QMetaType type, QMetaEnum names = {});
// Text, a number, a bool or a list of these.
Value fromVariant(const QVariant& variant, QMetaEnum names = {});

}  // namespace uit::probe
