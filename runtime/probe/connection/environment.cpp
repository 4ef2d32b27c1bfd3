#include "runtime/probe/connection/environment.h"

#include <QFileInfo>
#include <QGuiApplication>

#include "common/system/conventions.h"
#include "common/system/this_process.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/wire/wire.h"

namespace uit::probe {
namespace {

constexpr const char* genericPluginsVariable = "QT_QPA_GENERIC_PLUGINS";

void dropFromVariable(const char* name, char separator, bool (*isOurs)(const QString&)) {
  QStringList entries = qEnvironmentVariable(name).split(separator);
  if (entries.removeIf(isOurs) == 0) return;
  entries.isEmpty() ? static_cast<void>(qunsetenv(name)) : setOwnVariable(name, entries.join(separator).toStdString());
}

}  // namespace

const Contact& contact() {
  static const auto* const first =
      new Contact{qEnvironmentVariable(wire::socketVariable).toStdString(),
                  qEnvironmentVariable(wire::listeningVariable).toStdString(), qEnvironmentVariable("UIT_SCRATCH")};
  return *first;
}

void leaveEnvironment() {
  const auto inProbeFolder = [](const QString& path) {
    return QFileInfo(path).canonicalFilePath().startsWith(probeFolder() + u'/');
  };
  dropFromVariable(genericPluginsVariable, ',', [](const QString& key) { return key == wire::pluginKey; });
  dropFromVariable("QT_PLUGIN_PATH", pathListSeparator, inProbeFolder);
  if (!contact().driverAddress.empty()) return;
  qunsetenv(wire::socketVariable);
  qunsetenv(wire::listeningVariable);
  dropFromVariable(preloadVariable, pathListSeparator, inProbeFolder);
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
