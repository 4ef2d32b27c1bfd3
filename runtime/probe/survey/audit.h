// The rules of --audit. Each would rather miss a flaw than report one that is none.
#pragma once

#include <uit/incident.h>

#include <functional>

#include "runtime/probe/survey/controls.h"

namespace uit::probe::survey {

struct Flaw {
  IncidentKind kind;
  ElementPtr element;
  // It follows the element's target, and comes before that of the other element, if there is one.
  std::string complaint;
  ElementPtr other = nullptr;
};
using Flaws = std::vector<Flaw>;

void findTruncatedTexts(SurveyedWindow& window, Flaws& flaws);
void findOverlaps(SurveyedWindow& window, Flaws& flaws);
void findOffScreen(SurveyedWindow& window, Flaws& flaws);
void findUntranslated(SurveyedWindow& window, Flaws& flaws);
void findUnnamedControls(SurveyedWindow& window, Flaws& flaws);
void findShortcutClashes(SurveyedWindow& window, Flaws& flaws);

// The window's elements, and the headers of its tables and trees.
Elements withHeaders(SurveyedWindow& window);

}  // namespace uit::probe::survey
