// A list, table, tree or chart of the app's own making, known by what it tells screen readers. It is a late child of
// its widget or item, which keeps the role that it has without it.
#pragma once

#include <QAccessible>
#include <functional>

#include "runtime/probe/core/capabilities.h"

namespace uit::probe {

// An element that can scroll a part of what it draws into view.
class ScrollsToParts : public Capability {
 public:
  // `place` gives where the part now is on screen. Says whether anything had to change.
  virtual bool scrollToPart(const std::function<QRect()>& place) = 0;
};

bool isAccessibleView(QAccessible::Role role);
// Adds nothing if the interface has another role, or is null.
void addAccessibleView(const ElementPtr& owner, QAccessibleInterface* view, Elements& children);

// Nothing if the interface does not say.
std::optional<bool> accessibleState(const QAccessibleInterface& part, State state);
// A control that lies over a part that its owner paints takes the click, which a label or a plain container passes on.
Hit hitOnPaintedPart(const Element& owner, QPoint point);

}  // namespace uit::probe
