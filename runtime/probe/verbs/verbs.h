// The table of verbs. A new standard sentence is a declaration in stdlib/ and one entry here.
#pragma once

#include <map>
#include <variant>

#include "runtime/probe/core/step.h"

namespace uit::probe {

// Waits for its target, then happens once. The app settles before the reply.
using Act = Task<> (*)(Step&);
// A check or a read: one look at the screen. A check that does not hold throws.
using Look = Value (*)(Step&, Finder&);
// Anything else that gives a value.
using Errand = Task<Value> (*)(Step&);

using Verbs = std::map<std::string, std::variant<Act, Look, Errand>, std::less<>>;

const Verbs& verbs();

void addPointerVerbs(Verbs& verbs);
void addKeyboardVerbs(Verbs& verbs);
void addMenuVerbs(Verbs& verbs);
void addControlVerbs(Verbs& verbs);
void addCheckVerbs(Verbs& verbs);
void addObjectVerbs(Verbs& verbs);
void addProbeVerbs(Verbs& verbs);
void addRecorderVerbs(Verbs& verbs);

// Pieces that several acts share.

// A click where `reach` has left the pointer or, under `directly`, this method of the element.
Task<> clickOrCall(Step& step, ElementPtr element, void (Element::*method)());
// Finds the element again in a later attempt, for as long as it lives.
Locate holding(const ElementPtr& element);
// Opens the editor of a cell, and gives it. Any other element is its own editor.
Task<ElementPtr> reachEditor(Step& step, Locate locate);
Task<> typeInEditor(const ElementPtr& editor, const QString& text);
void savePicture(const QImage& picture, const QString& path);
Task<> selectInCombo(Step& step, ElementPtr combo, Target path);

// For a check or a read: the one element that the step's target matches.
ElementPtr subject(Step& step, Finder& finder);

}  // namespace uit::probe
