// The classes of Qt that have no public header, and that the probe knows by name outside its adapters.
#pragma once

#include <QObject>

namespace uit::probe {

// The clock of all animations in a thread. Its own timer runs while only pauses and QML Timers do.
bool timesPauses(const QObject& object);
// Its timer gives animations their frames.
bool drivesAnimations(const QObject& object);
// Qt queues a call to such an object when an animation starts, a frame before anything has moved.
bool startsAnimations(const QObject& object);
// What QTimer::singleShot() makes.
bool isSingleShotCall(const QObject& object);
// QML's Timer.
bool isQmlTimer(const QObject& object);
// The window of a Quick popup whose type is Popup.Window.
bool isQuickPopupWindow(const QObject& object);
// A Quick item that the software renderer leaves blank, such as a ShaderEffect.
bool needsGraphicsCard(const QObject& item);

// Whether the app's Qt has the classes that time its animations under these names.
bool hasKnownAnimationClasses();

}  // namespace uit::probe
