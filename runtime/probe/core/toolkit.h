// What the probe needs of Qt Widgets or Qt Quick. Each is a module that is loaded when the app uses that library.
#pragma once

#include "runtime/probe/core/element.h"

namespace uit::probe {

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
  virtual QString idOf(QObject* /*object*/) { return {}; }
};

// Loads those that the app has begun to use.
const std::vector<Toolkit*>& toolkits();
// The folder of the probe's own libraries.
QString probeFolder();

}  // namespace uit::probe
