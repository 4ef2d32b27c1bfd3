// From a place on screen, or the keyboard's focus, to an element and the targets that name it.
#pragma once

#include "runtime/probe/core/finder.h"

namespace uit::probe::recorder {

struct NamedElement {
  ElementPtr element;
  // The target that is saved. It matches this element alone.
  Target target;
  // All that could be said of it, for patterns: each role and name, in every container, with every cell of its row.
  std::vector<Target> accounts;
};

// What a click there is meant for: a control and not its label, a cell and not its table. Null if nothing is there.
ElementPtr elementAt(Finder& finder, QWindow* window, QPoint position);
// The field, spinbox, combo or slider that takes the keys.
ElementPtr focusedInput(Finder& finder);
// The cell or item that this input is editing, or else the input itself.
ElementPtr editedBy(Finder& finder, const ElementPtr& input);

Elements partsOf(Finder& finder, const ElementPtr& owner, const TargetPart& kind);
std::optional<Target> pointInWindow(Finder& finder, QWindow* window, QPoint position);

NamedElement nameElement(Finder& finder, const ElementPtr& element);
// With the point, where the element has no name or a click on it means nothing without one.
NamedElement nameElementAt(Finder& finder, const ElementPtr& element, QPoint position);
std::vector<Target> accountsOf(Finder& finder, const ElementPtr& element);

bool isButton(const Element& element);

}  // namespace uit::probe::recorder
