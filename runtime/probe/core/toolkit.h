// What the probe needs of Qt Widgets or Qt Quick. Each is a module that is loaded when the app uses that library.
#pragma once

#include <QAction>
#include <QHash>
#include <QRegion>
#include <QVariant>
#include <functional>

#include "runtime/probe/core/element.h"
#include "runtime/probe/core/task.h"

namespace uit::probe {

// A method that only reads, and that the meta-object system does not know. Its parameters are ints.
struct Getter {
  qsizetype parameterCount = 0;
  std::function<QVariant(const QList<int>&)> call;
};
using Getters = QHash<QString, Getter>;

class Toolkit {
 public:
  virtual ~Toolkit() = default;
  // Null if the window is another toolkit's.
  virtual ElementPtr elementFor(QWindow* window) = 0;
  // The scenes of this window's child windows.
  virtual void addEmbedded(QWindow* /*window*/, Elements& /*scenes*/) {}
  virtual void addHiddenWindows(Elements& windows) = 0;
  // Where the search for `object` starts, besides the application and its windows.
  virtual void addRootObjects(QObjectList& /*roots*/) {}
  virtual QObjectList visualChildren(QObject* /*object*/) { return {}; }
  // Null if the object is not one of this toolkit's widgets or items.
  virtual ElementPtr adapt(QObject* object) = 0;
  virtual ElementPtr adaptTrayIcon(QObject* /*icon*/) { return nullptr; }
  // What its platform cannot draw of the window, in screen coordinates.
  virtual QRegion undrawnPartOf(QWindow* /*window*/) { return {}; }
  virtual QList<QAction*> actionsOfOpenMenus() { return {}; }
  virtual QString idOf(QObject* /*object*/) { return {}; }
  virtual Sight* sight() { return nullptr; }
  // The objects that go by this name in the code around these objects, such as a QML singleton.
  virtual QObjectList objectsKnownAs(const QString& /*name*/, const QObjectList& /*around*/) { return {}; }
  virtual void addGetters(QObject* /*object*/, Getters& /*getters*/) {}
  // Brings up to date what it knows of content that another process draws.
  virtual Task<> catchUp() { co_return; }
};

// Loads those that the app has begun to use.
const std::vector<Toolkit*>& toolkits();
// Null if the object is null, or no toolkit's widget or item.
ElementPtr adaptObject(QObject* object);
// One that only some steps need. It comes before the others, as its elements lie in theirs. Throws CAPABILITY_GAP.
Toolkit* addToolkit(const QString& name);
// The folder of the probe's own libraries.
QString probeFolder();

}  // namespace uit::probe
