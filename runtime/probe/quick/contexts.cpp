#include "runtime/probe/quick/contexts.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlExpression>
#include <QRegularExpression>
#include <QSet>

#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {
namespace {

// Only a file's imports say what a singleton's name means, and only an expression in that file can ask them.
QObject* singletonIn(QQmlContext* context, const QString& name) {
  static const QRegularExpression typeName(R"(\A\p{Lu}\w*(\.\p{Lu}\w*)?\z)",
                                           QRegularExpression::UseUnicodePropertiesOption);
  return typeName.match(name).hasMatch() ? objectOf(QQmlExpression(context, nullptr, name).evaluate()) : nullptr;
}

}  // namespace

QObjectList objectsInContexts(const QString& name, const QObjectList& around) {
  QObjectList found;
  const auto add = [&](QObject* object) {
    if (object && !found.contains(object)) found.append(object);
  };
  QSet<const QQmlContext*> seen;
  QSet<QUrl> files;
  for (const QObject* object : around) {
    for (QQmlContext* context = qmlContext(object); context && context->isValid() && !seen.contains(context);
         context = context->parentContext()) {
      seen.insert(context);
      // The other contexts are QML's own, and their names are ids and the properties of items and delegates.
      if (!context->contextObject() || !context->parentContext()) add(objectOf(context->contextProperty(name)));
    }
    QQmlContext* own = qmlContext(object);
    if (!own || !own->isValid() || files.contains(own->baseUrl()) || own->baseUrl().path().contains("/QtQuick/"))
      continue;
    files.insert(own->baseUrl());
    add(singletonIn(own, name));
  }
  return found;
}

}  // namespace uit::probe::quick
