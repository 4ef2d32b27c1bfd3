#include "runtime/probe/core/object_search.h"

#include <QGuiApplication>
#include <QSet>
#include <QVariant>
#include <algorithm>
#include <functional>

#include "runtime/probe/core/capabilities.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/windows.h"

namespace uit::probe {
namespace {

class BareObject : public Element, public HasText {
 public:
  explicit BareObject(QObject* object) : Element(object, Role::Object) {}

  QString title() const override { return id().isEmpty() ? classNameOf(object()) : id(); }
  QString text() const override { return object()->property("text").toString(); }
  std::optional<bool> state(State state) const override {
    const char* name = state == State::Enabled ? "enabled" : state == State::Checked ? "checked" : "";
    const QVariant value = object()->property(name);
    return value.isValid() ? std::optional(value.toBool()) : std::nullopt;
  }
  QWindow* window() const override { return nullptr; }
  QRect rect() const override { return {}; }
  QRect area(Aim /*aim*/) const override { return {}; }
  Hit hitAt(QPoint /*point*/) const override { return {}; }
};

ElementPtr elementOfObject(QObject* object) {
  ElementPtr element = adaptObject(object);
  if (!element) return std::make_shared<BareObject>(object);
  element->role = Role::Object;
  return element;
}

class ObjectWalk {
 public:
  void add(QObject* object) {
    if (!object || seen_.contains(object)) return;
    seen_.insert(object);
    objects.append(object);
    addDescendants(object);
  }
  void addDescendants(QObject* object) {
    // Another thread may be changing its objects' children.
    if (object->thread() != qApp->thread()) return;
    for (QObject* child : object->children()) add(child);
    for (Toolkit* toolkit : toolkits()) {
      for (QObject* child : toolkit->visualChildren(object)) add(child);
    }
  }

  QObjectList objects;

 private:
  QSet<QObject*> seen_;
};

QObject* objectIn(const QObject* holder, const QByteArray& property) {
  return holder->property(property.constData()).value<QObject*>();
}

void walkApplication(ObjectWalk& walk) {
  QObjectList roots{qApp};
  for (const QByteArray& name : qApp->dynamicPropertyNames()) roots.append(objectIn(qApp, name));
  for (Toolkit* toolkit : toolkits()) toolkit->addRootObjects(roots);
  for (QWindow* window : QGuiApplication::allWindows()) {
    if (!window->inherits("QWidgetWindow") && !window->property(overlayProperty).toBool()) roots.append(window);
  }
  for (QObject* root : roots) walk.add(root);
}

bool textFits(const QString& text, const TargetPart& part) {
  const QString name = toQt(part.name);
  if (part.match == NameMatch::Starting) return text.startsWith(name);
  if (part.match == NameMatch::Containing) return text.contains(name);
  return part.match == NameMatch::Unnamed || text == name;
}

bool hasId(QObject* object, const std::function<bool(const QString&)>& fits) {
  if (fits(object->objectName())) return true;
  return std::ranges::any_of(toolkits(), [&](Toolkit* toolkit) { return fits(toolkit->idOf(object)); });
}

bool hasClass(const QObject* object, const TargetPart& part) {
  for (const QMetaObject* type = object->metaObject(); type; type = type->superClass()) {
    const QString name = withoutQmlSuffix(type->className());
    if (textFits(name, part) || (name.startsWith("QQuick") && textFits(name.mid(6), part))) return true;
  }
  return false;
}

QObjectList heldInProperty(const Elements* scopes, const TargetPart& part) {
  if (part.match != NameMatch::Whole) return {};
  QObjectList held;
  if (!scopes) held.append(objectIn(qApp, part.name.c_str()));
  for (const ElementPtr& scope : scopes ? *scopes : Elements()) {
    QObject* object = objectIn(scope->metaSubject(), part.name.c_str());
    const auto* relations = scope->as<HasRelatedObjects>();
    if (!object && relations) object = relations->relatedObject(toQt(part.name));
    if (!held.contains(object)) held.append(object);
  }
  held.removeAll(nullptr);
  return held;
}

}  // namespace

QString withoutQmlSuffix(const QString& className) { return className.left(className.indexOf("_QML")); }

QString classNameOf(const QObject* object) { return withoutQmlSuffix(object->metaObject()->className()); }

QObjectList reachableObjects() {
  ObjectWalk walk;
  walkApplication(walk);
  return walk.objects;
}

Elements findObjects(const Elements* scopes, const TargetPart& part) {
  QObjectList found = heldInProperty(scopes, part);
  if (found.isEmpty()) {
    ObjectWalk walk;
    if (!scopes) walkApplication(walk);
    for (const ElementPtr& scope : scopes ? *scopes : Elements()) walk.addDescendants(scope->metaSubject());
    for (QObject* object : walk.objects) {
      if (hasId(object, [&](const QString& id) { return textFits(id, part); })) found.append(object);
    }
    if (found.isEmpty()) {
      found = walk.objects;
      found.removeIf([&](const QObject* object) { return !hasClass(object, part); });
    }
    for (Toolkit* toolkit : toolkits()) {
      if (found.isEmpty() && part.match == NameMatch::Whole)
        found = toolkit->objectsKnownAs(toQt(part.name), walk.objects);
    }
  }
  Elements elements;
  for (QObject* object : found) {
    if (part.id && !hasId(object, [&](const QString& id) { return id == toQt(*part.id); })) continue;
    elements.push_back(elementOfObject(object));
    elements.back()->layer = 0;
  }
  return elements;
}

}  // namespace uit::probe
