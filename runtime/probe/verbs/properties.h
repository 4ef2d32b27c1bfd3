// What `the property "NAME" of` means: a property, a model's role, or a path through either.
#pragma once

#include <uit/value.h>
#include <QMetaProperty>
#include <QVariant>
#include <functional>

#include "runtime/probe/core/element.h"

namespace uit::probe {

struct PropertyValue {
  QVariant variant;
  // Valid if the value is an enumerator.
  QMetaEnum names;
};

// These throw NOT_FOUND, with the nearest names, if there is no such property.
PropertyValue readProperty(const Element& element, const QString& path);
void expectProperty(const Element& element, const QString& path);
// Also throws BAD_INPUT if it does not take the value.
void writeProperty(const ElementPtr& element, const QString& path, const Value& value);

// Those that the class declares or inherits.
QStringList propertyNamesOf(const QMetaObject& type);
// An object that lives in another thread is used in that thread.
void inThreadOf(QObject* object, const std::function<void()>& call);
[[noreturn]] void throwNoMember(const QString& owner, const std::string& kind, const QString& name, QStringList known);

}  // namespace uit::probe
