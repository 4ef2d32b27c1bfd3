#include "runtime/probe/platform/private_classes.h"

#include <algorithm>

#include "runtime/probe/platform/preload/qt_symbol.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {

bool timesPauses(const QObject& object) { return object.inherits("QUnifiedTimer"); }

// Where the screen gives no pace, Qt Quick's render loop drives animations with a timer of its own.
bool drivesAnimations(const QObject& object) {
  return object.inherits("QAnimationDriver") || object.inherits("QSGRenderLoop");
}

bool startsAnimations(const QObject& object) {
  return timesPauses(object) || object.inherits("QAbstractAnimationTimer");
}

bool isSingleShotCall(const QObject& object) { return object.inherits("QSingleShotTimer"); }

bool isQmlTimer(const QObject& object) { return object.inherits("QQmlTimer"); }

bool isQuickPopupWindow(const QObject& object) { return object.inherits("QQuickPopupWindow"); }

bool needsGraphicsCard(const QObject& item) {
  const auto classes = {"QQuickShaderEffect", "QQuickParticlePainter", "QQuickFramebufferObject",
                        "QQuickRhiItem",      "QQuick3DViewport",      "QQuickVideoOutput"};
  return std::ranges::any_of(classes, [&](const char* name) { return item.inherits(name); });
}

bool hasKnownAnimationClasses() {
  return findInQt("Core", UIT_QT_SYMBOL("_ZN13QUnifiedTimer16staticMetaObjectE",
                                        "?staticMetaObject@QUnifiedTimer@@2UQMetaObject@@B")) &&
         findInQt("Core", UIT_QT_SYMBOL("_ZN23QAbstractAnimationTimer16staticMetaObjectE",
                                        "?staticMetaObject@QAbstractAnimationTimer@@2UQMetaObject@@B"));
}

}  // namespace uit::probe
