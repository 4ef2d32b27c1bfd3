// What Qt loads when QT_QPA_GENERIC_PLUGINS names the probe.
#include <QGenericPlugin>

#include "runtime/probe/connection/connection.h"

class UitProbePlugin : public QGenericPlugin {
  Q_OBJECT
  Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "plugin.json")

 public:
  QObject* create(const QString& /*key*/, const QString& /*specification*/) override {
    uit::probe::connectToDriver();
    return new QObject;
  }
};

#include "plugin.moc"
