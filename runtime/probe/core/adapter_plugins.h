// A project's `adapters`: Qt accessibility plugins that describe widgets which the app itself does not.
#pragma once

#include <QObject>

namespace uit::probe {

// Before the app has made a widget, as Qt keeps the first interface that it finds for one.
void loadAdapterPlugins(const QStringList& files);
// Throws BAD_INPUT if one could not be loaded.
void expectAdapterPlugins();
// Whether a plugin names this very class.
bool hasAdapterPlugin(const QMetaObject& type);
// Whether one names its class or a base class.
bool isDescribedByPlugin(const QObject& object);

}  // namespace uit::probe
