#include "runtime/probe/core/toolkit.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLibrary>
#include <algorithm>

#include "common/system/conventions.h"
#include "common/system/shared_library.h"

namespace uit::probe {
namespace {

Toolkit* loadToolkit(const QString& name) {
  QLibrary library(probeFolder() + "/libuit_probe_" + name + librarySuffix);
  const auto make = reinterpret_cast<Toolkit* (*)()>(library.resolve("uitMakeToolkit"));
  if (make) return make();
  throw Failure(Reason::CapabilityGap, "the probe cannot load its support for Qt " + name.toStdString(),
                {library.errorString().toStdString()});
}

std::vector<Toolkit*>& loadedToolkits() {
  static auto* const loaded = new std::vector<Toolkit*>;
  return *loaded;
}

}  // namespace

Toolkit* addToolkit(const QString& name) {
  Toolkit* toolkit = loadToolkit(name);
  loadedToolkits().insert(loadedToolkits().begin(), toolkit);
  return toolkit;
}

QString probeFolder() {
  const std::string library = SharedLibrary::pathOfOwner(reinterpret_cast<void*>(&loadToolkit));
  return QFileInfo(QString::fromStdString(library)).canonicalPath();
}

const std::vector<Toolkit*>& toolkits() {
  std::vector<Toolkit*>& loaded = loadedToolkits();
  static bool hasWidgets = false;
  static bool hasQuick = false;
  if (!hasWidgets && qApp->inherits("QApplication")) {
    loaded.push_back(loadToolkit("widgets"));
    hasWidgets = true;
  }
  const auto isQuick = [](const QWindow* window) { return window->inherits("QQuickWindow"); };
  if (!hasQuick && std::ranges::any_of(QGuiApplication::allWindows(), isQuick)) {
    loaded.push_back(loadToolkit("quick"));
    hasQuick = true;
  }
  return loaded;
}

ElementPtr adaptObject(QObject* object) {
  if (!object) return nullptr;
  for (Toolkit* toolkit : toolkits()) {
    if (ElementPtr element = toolkit->adapt(object)) return element;
  }
  return nullptr;
}

}  // namespace uit::probe
