// What a person sees of a widget, or of a part of one.
#pragma once

#include <QWidget>

#include "runtime/probe/core/sight.h"

namespace uit::probe::widgets {

Sight* sightOfWidgets();
// The parts of that Sight which have files of their own.
QString rawCaptionOfWidget(const Element& element);
QList<Shortcut> shortcutsInWidgets(const QWidget* window);
void findDrawnWords(const Elements& elements, const Query& query, Elements& found);

}  // namespace uit::probe::widgets
