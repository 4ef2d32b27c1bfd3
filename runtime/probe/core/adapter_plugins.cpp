#include "runtime/probe/core/adapter_plugins.h"

#include <uit/failure.h>

#include <QAccessiblePlugin>
#include <QJsonArray>
#include <QPluginLoader>
#include <optional>

namespace uit::probe {
namespace {

struct AdapterPlugins {
  QHash<QString, QAccessiblePlugin*> byClass;
  std::optional<Failure> failure;
};

AdapterPlugins& adapterPlugins() {
  static auto* const only = new AdapterPlugins;
  return *only;
}

QAccessibleInterface* describeWithPlugin(const QString& className, QObject* object) {
  QAccessiblePlugin* plugin = adapterPlugins().byClass.value(className);
  return plugin ? plugin->create(className, object) : nullptr;
}

// Gives why it cannot be loaded, or nothing.
QString loadAdapterPlugin(const QString& file) {
  QPluginLoader loader(file);
  QObject* instance = loader.instance();
  if (!instance) return loader.errorString();
  auto* plugin = qobject_cast<QAccessiblePlugin*>(instance);
  if (!plugin) return "it is no QAccessiblePlugin";
  const QJsonArray classes = loader.metaData().value(u"MetaData")[u"Keys"].toArray();
  for (const QJsonValue name : classes) adapterPlugins().byClass.insert(name.toString(), plugin);
  return classes.isEmpty() ? R"(its metadata names no class; give it a FILE that holds {"Keys": ["ClassName"]})" : "";
}

}  // namespace

void loadAdapterPlugins(const QStringList& files) {
  for (const QString& file : files) {
    const QString why = loadAdapterPlugin(file);
    if (!why.isEmpty() && !adapterPlugins().failure)
      adapterPlugins().failure.emplace(Reason::BadInput,
                                       ("cannot load the adapter " + file + ": " + why).toStdString());
  }
  if (!files.isEmpty()) QAccessible::installFactory(describeWithPlugin);
}

void expectAdapterPlugins() {
  if (adapterPlugins().failure) throw Failure(*adapterPlugins().failure);
}

bool isDescribedByPlugin(const QObject& object) {
  const QMetaObject* type = adapterPlugins().byClass.isEmpty() ? nullptr : object.metaObject();
  while (type && !hasAdapterPlugin(*type)) type = type->superClass();
  return type != nullptr;
}

bool hasAdapterPlugin(const QMetaObject& type) {
  const auto& classes = adapterPlugins().byClass;
  return !classes.isEmpty() && classes.contains(QLatin1String(type.className()));
}

}  // namespace uit::probe
