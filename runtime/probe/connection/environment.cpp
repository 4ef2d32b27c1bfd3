#include "runtime/probe/connection/environment.h"

#include <QFileInfo>
#include <QGuiApplication>

#include "runtime/probe/core/toolkit.h"
#include "runtime/wire/wire.h"

namespace uit::probe {
namespace {

constexpr const char* genericPluginsVariable = "QT_QPA_GENERIC_PLUGINS";

void dropFromVariable(const char* name, char separator, bool (*isOurs)(const QByteArray&)) {
  QByteArrayList entries = qgetenv(name).split(separator);
  if (entries.removeIf(isOurs) == 0) return;
  entries.isEmpty() ? qunsetenv(name) : qputenv(name, entries.join(separator));
}

}  // namespace

const Contact& contact() {
  static const auto* const first =
      new Contact{qgetenv(wire::socketVariable).toStdString(), qgetenv(wire::listeningVariable).toStdString(),
                  QFile::decodeName(qgetenv("UIT_SCRATCH"))};
  return *first;
}

void leaveEnvironment() {
  const auto inProbeFolder = [](const QByteArray& path) {
    return QFileInfo(QFile::decodeName(path)).canonicalFilePath().startsWith(probeFolder() + u'/');
  };
  dropFromVariable(genericPluginsVariable, ',', [](const QByteArray& key) { return key == wire::pluginKey; });
  dropFromVariable("QT_PLUGIN_PATH", ':', inProbeFolder);
  if (!contact().driverAddress.empty()) return;
  qunsetenv(wire::socketVariable);
  qunsetenv(wire::listeningVariable);
  dropFromVariable("LD_PRELOAD", ':', inProbeFolder);
}

// The preloaded library calls this just before Qt loads its generic plugins.
extern "C" void uitPrepareApplication() {
  if (contact().driverAddress.empty() && contact().listeningAddress.empty()) return;
  QCoreApplication::addLibraryPath(probeFolder() + "/plugins");
  const QByteArray keys = qgetenv(genericPluginsVariable);
  if (keys.split(',').contains(wire::pluginKey)) return;
  qputenv(genericPluginsVariable, QByteArray(wire::pluginKey).append(keys.isEmpty() ? "" : ",").append(keys));
}

}  // namespace uit::probe
