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

// Not through QString, which would alter a path that is not UTF-8.
std::string valueOfVariable(const char* name) { return ownEnvironment()[name]; }

void dropFromVariable(const char* name, char separator, bool (*isOurs)(const QByteArray&)) {
  QByteArrayList entries = QByteArray::fromStdString(valueOfVariable(name)).split(separator);
  if (entries.removeIf(isOurs) == 0) return;
  entries.isEmpty() ? static_cast<void>(qunsetenv(name)) : setOwnVariable(name, entries.join(separator).toStdString());
}

}  // namespace

const Contact& contact() {
  static const auto* const first =
      new Contact{valueOfVariable(wire::socketVariable), valueOfVariable(wire::listeningVariable),
                  qEnvironmentVariable("UIT_SCRATCH")};
  return *first;
}

void leaveEnvironment() {
  const auto inProbeFolder = [](const QByteArray& path) {
    return QFileInfo(QString::fromUtf8(path)).canonicalFilePath().startsWith(probeFolder() + u'/');
  };
  dropFromVariable(genericPluginsVariable, ',', [](const QByteArray& key) { return key == wire::pluginKey; });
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
