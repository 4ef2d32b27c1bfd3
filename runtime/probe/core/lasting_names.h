// Which of the ways to name an element will still hold in the next run, and in another layout.
#pragma once

#include "runtime/probe/core/screen.h"

namespace uit::probe {

// The part without the folders of this run, as in `window starting "Notes -"`. Nothing if too little would be left.
std::optional<TargetPart> withoutTemporaryPaths(TargetPart part);
// A label that names the element only by standing somewhere to its left, far off or in another panel.
bool isFarOffCaption(const Element& caption, const Element& element);
// Whether two elements stand in one line of one panel, so that no change of layout parts them.
bool shareAPanel(const Element& one, const Element& other);
// Without its namespace. Empty for a class of Qt's.
QString classOfTheApp(const Element& element);

}  // namespace uit::probe
