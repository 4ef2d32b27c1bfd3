// Which of Qt's platforms the app shows on.
#pragma once

#include <QGuiApplication>

namespace uit::probe {

inline bool isOffscreen() { return QGuiApplication::platformName() == u"offscreen"; }
inline bool isOnWayland() { return QGuiApplication::platformName().startsWith(u"wayland"); }

}  // namespace uit::probe
