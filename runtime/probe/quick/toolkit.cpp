// The module that the probe loads into an app that shows Qt Quick.
#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickRenderControl>
#include <QQuickWindow>

#include "runtime/probe/core/input.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/quick/contexts.h"
#include "runtime/probe/quick/item.h"
#include "runtime/probe/quick/undrawn.h"

namespace uit::probe::quick {
namespace {

const Adapters& adapters() {
  static const Adapters table = [] {
    Adapters all;
    for (const auto add : {addControlAdapters, addTextAdapters, addPopupAdapters, addListAdapters, addTableAdapters})
      add(all);
    return all;
  }();
  return table;
}

QList<QQuickWindow*> scenes() {
  QList<QQuickWindow*> all;
  for (QWindow* window : QGuiApplication::allWindows()) {
    if (auto* scene = qobject_cast<QQuickWindow*>(window)) all.prepend(scene);
  }
  return all;
}

// Layouts and views catch up only as a frame is made. If one is due, it is made now, and not waited for.
void makeDueFrame(QQuickWindow* scene) {
  if (!scene->isExposed() || QAbstractEventDispatcher::instance()->registeredTimers(scene).isEmpty()) return;
  QEvent request(QEvent::UpdateRequest);
  static_cast<QObject*>(scene)->event(&request);
}

class QuickWindow : public Element, public Resizes, public Closes {
 public:
  explicit QuickWindow(QQuickWindow* window)
      : Element(window, window->type() == Qt::Dialog ? Role::Dialog : Role::Window) {
    rolesIfNamed.add(Role::Window);
    if (window->type() == Qt::Popup || window->type() == Qt::ToolTip) alsoRoles.add(Role::Popup);
    // Such a window only carries the popup that is in it.
    if (window->inherits("QQuickPopupWindow")) {
      role = Role::Element;
      alsoRoles = {};
    }
  }

  void addChildren(Elements& children, bool hiddenToo) override {
    Item(scene()->contentItem()).addChildren(children, hiddenToo);
  }
  QString title() const override { return role == Role::Element ? QString() : scene()->title(); }
  QString id() const override { return objectNameOrQmlId(object()); }
  std::optional<bool> state(State state) const override {
    if (state == State::Focused) return scene()->isActive();
    return state == State::Enabled ? std::optional(true) : std::nullopt;
  }
  QWindow* window() const override { return scene(); }
  QRect rect() const override { return {scene()->mapToGlobal(QPoint()), scene()->size()}; }
  QRect area(Aim /*aim*/) const override { return rect(); }
  Hit hitAt(QPoint point) const override {
    return Item(scene()->contentItem()).hitAt(point).kind == Hit::Own ? Hit{Hit::Own} : Hit{Hit::Child};
  }
  QImage image() const override { return scene()->grabWindow(); }
  void resize(QSize size) override {
    scene()->resize(size.boundedTo(scene()->maximumSize()).expandedTo(scene()->minimumSize()));
  }
  void close() override { scene()->close(); }

 private:
  QQuickWindow* scene() const { return static_cast<QQuickWindow*>(object()); }
};

class QuickToolkit : public Toolkit {
 public:
  ElementPtr elementFor(QWindow* window) override {
    const QPointer<QQuickWindow> scene = qobject_cast<QQuickWindow*>(window);
    if (scene && !input().isInsideRealEvent) makeDueFrame(scene);
    return scene ? std::make_shared<QuickWindow>(scene) : nullptr;
  }

  void addEmbedded(QWindow* window, Elements& embedded) override {
    for (QQuickWindow* scene : scenes()) {
      if (scene->isVisible() && window->isAncestorOf(scene, QWindow::ExcludeTransients)) {
        embedded.push_back(std::make_shared<Item>(scene->contentItem()));
      }
    }
  }

  void addHiddenWindows(Elements& hidden) override {
    QObjectList roots;
    addRootObjects(roots);
    QSet<QObject*> popups;
    for (QQuickWindow* scene : scenes()) {
      if (!scene->isVisible() && !QQuickRenderControl::renderWindowFor(scene))
        hidden.push_back(std::make_shared<QuickWindow>(scene));
      roots.append(scene);
    }
    // A closed popup is in no scene.
    for (const QObject* root : roots) {
      for (QQuickItem* item : root->findChildren<QQuickItem*>()) {
        if (item->parentItem() || !item->inherits("QQuickPopupItem") || popups.contains(item)) continue;
        popups.insert(item);
        hidden.push_back(adaptItem(item));
      }
    }
  }

  void addRootObjects(QObjectList& roots) override {
    for (QQuickWindow* scene : scenes()) {
      if (const auto* engine = qobject_cast<QQmlApplicationEngine*>(qmlEngine(scene))) roots += engine->rootObjects();
    }
  }

  QObjectList visualChildren(QObject* object) override {
    if (auto* scene = qobject_cast<QQuickWindow*>(object)) return {scene->contentItem()};
    const auto* item = qobject_cast<QQuickItem*>(object);
    const QList<QQuickItem*> children = item ? item->childItems() : QList<QQuickItem*>();
    return {children.begin(), children.end()};
  }

  ElementPtr adapt(QObject* object) override {
    auto* item = qobject_cast<QQuickItem*>(object);
    // As an object, a popup's item is itself and not the popup.
    return item && !item->inherits("QQuickPopupItem") ? adaptItem(item) : nullptr;
  }

  Sight* sight() override { return sightOfItems(); }
  QRegion undrawnPartOf(QWindow* window) override {
    QRegion undrawn;
    for (QQuickWindow* scene : scenes()) {
      const QWindow* host = QQuickRenderControl::renderWindowFor(scene);
      if (!host) host = scene;
      const bool isInWindow = host == window || window->isAncestorOf(host, QWindow::ExcludeTransients);
      if (isInWindow && scene->isVisible()) undrawn += undrawnPartOfScene(scene);
    }
    return undrawn;
  }

  QString idOf(QObject* object) override { return qmlIdOf(object); }
  QObjectList objectsKnownAs(const QString& name, const QObjectList& around) override {
    return objectsInContexts(name, around);
  }
};

}  // namespace

ElementPtr adaptItem(QQuickItem* item) {
  for (const QMetaObject* type = item->metaObject(); type && type != &QQuickItem::staticMetaObject;
       type = type->superClass()) {
    const QByteArray name =
        QByteArray::fromRawData(type->className(), static_cast<qsizetype>(qstrlen(type->className())));
    if (const auto adapt = adapters().value(name)) return adapt(item);
  }
  return adaptPlainItem(item);
}

}  // namespace uit::probe::quick

extern "C" Q_DECL_EXPORT uit::probe::Toolkit* uitMakeToolkit() { return new uit::probe::quick::QuickToolkit; }
