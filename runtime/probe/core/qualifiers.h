// What a part of a target says beyond its role, name and id: `focused`, `of class` and `icon`.
#pragma once

#include "runtime/probe/core/element.h"

namespace uit::probe {

inline bool isQualified(const TargetPart& part) { return part.focused || part.className || part.icon; }
void keepQualified(Elements& elements, const TargetPart& part);

// The most derived first, each with its namespace. Empty for a row, a tab or the like, which is no object.
QStringList classNamesOf(const Element& element);

}  // namespace uit::probe
