#include "runtime/probe/quick/undrawn.h"

#include <QSGRendererInterface>
#include <cmath>

#include "runtime/probe/platform/private_classes.h"
#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {
namespace {

QRect opaquePartOf(const QQuickItem* item) {
  if (!isOpaqueRectangle(item) || item->rotation() != 0) return {};
  const int corner = static_cast<int>(std::ceil(item->property("radius").toReal()));
  return Item::onScreen(item, item->boundingRect()).adjusted(corner, corner, -corner, -corner);
}

void addUndrawn(const QQuickItem* item, QRect clip, qreal opacity, QRegion& undrawn) {
  opacity *= item->opacity();
  if (!item->isVisible() || opacity == 0) return;
  const QRect place = Item::onScreen(item, item->boundingRect()) & clip;
  if (item->clip()) clip = place;
  const QList<QQuickItem*> children = inPaintOrder(item);
  for (const QQuickItem* child : children) {
    if (child->z() < 0) addUndrawn(child, clip, opacity, undrawn);
  }
  if (needsGraphicsCard(*item)) undrawn += place;
  if (opacity == 1 && !undrawn.isEmpty()) undrawn -= opaquePartOf(item) & clip;
  for (const QQuickItem* child : children) {
    if (child->z() >= 0) addUndrawn(child, clip, opacity, undrawn);
  }
}

}  // namespace

QRegion undrawnPartOfScene(QQuickWindow* scene) {
  QRegion undrawn;
  const QSGRendererInterface* renderer = scene->rendererInterface();
  if (!renderer || renderer->graphicsApi() != QSGRendererInterface::Software) return undrawn;
  const QQuickItem* content = scene->contentItem();
  addUndrawn(content, Item::onScreen(content, QRectF(QPointF(), scene->size())), 1, undrawn);
  return undrawn;
}

}  // namespace uit::probe::quick
