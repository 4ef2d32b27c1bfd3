// Reaching into objects whose classes are private.
#include <QMetaProperty>
#include <QQmlContext>
#include <QQmlEngine>
#include <algorithm>

#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {

QObject* objectOf(const QVariant& variant) {
  return variant.metaType() == QMetaType::fromType<QJSValue>() ? variant.value<QJSValue>().toQObject()
                                                               : variant.value<QObject*>();
}

QAbstractItemModel* itemModelOf(const QObject* view) {
  return qobject_cast<QAbstractItemModel*>(objectOf(view->property("model")));
}

QModelIndexList cellsOfModelRow(const QObject* view, int row) {
  const QAbstractItemModel* model = itemModelOf(view);
  return model ? QModelIndexList{model->index(row, 0)} : QModelIndexList();
}

QVariant valueOfModelRow(const QObject* view, int row) { return view->property("model").toList().value(row); }

QQuickItem* itemIn(const QObject* holder, const char* property) {
  return holder ? qobject_cast<QQuickItem*>(objectOf(holder->property(property))) : nullptr;
}

QObject* childOfClass(const QObject* object, const char* className) {
  for (QObject* child : object->children()) {
    if (!child->isQuickItemType() && child->inherits(className)) return child;
  }
  return nullptr;
}

QQuickItem* firstOfClass(QQuickItem* item, std::initializer_list<const char*> classNames) {
  if (!item || std::ranges::any_of(classNames, [&](const char* name) { return item->inherits(name); })) return item;
  for (QQuickItem* child : item->childItems()) {
    if (QQuickItem* found = child->isVisible() ? firstOfClass(child, classNames) : nullptr) return found;
  }
  return nullptr;
}

QVariant call(QObject* object, const char* method, const QVariantList& arguments) {
  QQmlEngine* engine = qmlEngine(object);
  if (!engine) return {};
  QJSValueList values;
  for (const QVariant& argument : arguments) values.append(engine->toScriptValue(argument));
  const QJSValue self = engine->toScriptValue(object);
  const QJSValue result = self.property(method).callWithInstance(self, values);
  return result.isError() ? QVariant() : result.toVariant();
}

QRectF boxOf(const QQuickItem* item) {
  return item->inherits("QQuickText") && !item->boundingRect().isEmpty() ? item->boundingRect()
                                                                         : QRectF(QPointF(), item->size());
}

QString qmlIdOf(const QObject* object) {
  const QQmlContext* context = qmlContext(object);
  // The ids inside Qt's own controls differ from style to style.
  if (!context || context->baseUrl().path().contains("/QtQuick/Controls/")) return {};
  QString name = context->nameForObject(object);
  // An object with no id goes by the name of a property that holds it.
  const QObject* holder = name.isEmpty() ? nullptr : context->contextObject();
  const QMetaProperty property =
      holder ? holder->metaObject()->property(holder->metaObject()->indexOfProperty(name.toUtf8())) : QMetaProperty();
  return property.isValid() && property.isWritable() && holder != object ? QString() : name;
}

QString objectNameOrQmlId(const QObject* object) {
  return object->objectName().isEmpty() ? qmlIdOf(object) : object->objectName();
}

QString firstTextIn(QQuickItem* item) {
  if (!item) return {};
  if (item->inherits("QQuickText") || item->inherits("QQuickTextInput") || item->inherits("QQuickTextEdit") ||
      item->inherits("QQuickAbstractButton")) {
    const ElementPtr element = adaptItem(item);
    if (QString text = textOf(*element); !text.isEmpty()) return text;
  }
  for (QQuickItem* child : item->childItems()) {
    // A tree's arrow may be drawn as a character.
    if (!child->isVisible() || child == itemIn(item, "indicator")) continue;
    if (QString text = firstTextIn(child); !text.isEmpty()) return text;
  }
  return {};
}

QList<QQuickItem*> inPaintOrder(const QQuickItem* parent) {
  QList<QQuickItem*> children = parent->childItems();
  if (!std::ranges::is_sorted(std::as_const(children), {}, &QQuickItem::z))
    std::ranges::stable_sort(children, {}, &QQuickItem::z);
  return children;
}

}  // namespace uit::probe::quick
