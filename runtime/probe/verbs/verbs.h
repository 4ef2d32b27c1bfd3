// The handlers of the standard sentences, and the pieces that several of them share.
#pragma once

#include "runtime/probe/core/direct_acts.h"
#include "runtime/probe/core/verb_table.h"

namespace uit::probe {

void addPointerVerbs(Verbs& verbs);
void addKeyboardVerbs(Verbs& verbs);
void addMenuVerbs(Verbs& verbs);
void addControlVerbs(Verbs& verbs);
void addCheckVerbs(Verbs& verbs);
void addObjectVerbs(Verbs& verbs);
void addTouchVerbs(Verbs& verbs);
void addCursorVerbs(Verbs& verbs);
void answerAppMessages();
void answerInspectionMessages();

// A click where `reach` has left the pointer or, under `directly`, this act on the element.
Task<> clickOrCall(Request& request, ElementPtr element, void (*directAct)(const ElementPtr&));
// Finds the element again in a later attempt, for as long as it lives.
Locate holding(const ElementPtr& element);
// Opens the editor of a cell, and gives it. Any other element is its own editor.
Task<ElementPtr> reachEditor(Request& request, Locate locate);
Task<> typeInEditor(const ElementPtr& editor, const QString& text);
// Follows the step's path from the menu that is open.
Task<> chooseInOpenMenu(Request& request);
Task<> selectInCombo(Request& request, ElementPtr combo, Target path);

}  // namespace uit::probe
