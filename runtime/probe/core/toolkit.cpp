#include "runtime/probe/core/toolkit.h"

#include <dlfcn.h>

#include <QFileInfo>
#include <QGuiApplication>
#include <QLibrary>
#include <algorithm>

namespace uit::probe {
namespace {

Toolkit* loadToolkit(const QString& name) {
  QLibrary library(probeFolder() + "/libuit_probe_" + name + ".so");
  const auto make = reinterpret_cast<Toolkit* (*)()>(library.resolve("uitMakeToolkit"));
  if (make) return make();
  throw Failure(Reason::CapabilityGap, "the probe cannot load its support for Qt " + name.toStdString(),
                {library.errorString().toStdString()});
}

}  // namespace

QString probeFolder() {
  Dl_info self{};
  dladdr(reinterpret_cast<void*>(&loadToolkit), &self);
  return QFileInfo(QFile::decodeName(self.dli_fname)).canonicalPath();
}

const std::vector<Toolkit*>& toolkits() {
  static auto* const loaded = new std::vector<Toolkit*>;
  static bool hasWidgets = false;
  static bool hasQuick = false;
  if (!hasWidgets && qApp->inherits("QApplication")) {
    loaded->push_back(loadToolkit("widgets"));
    hasWidgets = true;
  }
  const auto isQuick = [](const QWindow* window) { return window->inherits("QQuickWindow"); };
  if (!hasQuick && std::ranges::any_of(QGuiApplication::allWindows(), isQuick)) {
    loaded->push_back(loadToolkit("quick"));
    hasQuick = true;
  }
  return *loaded;
}

}  // namespace uit::probe
