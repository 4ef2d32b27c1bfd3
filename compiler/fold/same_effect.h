// Standard steps that have the same effect, so that a pattern with one of them also takes the other. The recorder, the
// agent and `uit fold` all fold by these rules.
#pragma once

#include "compiler/fold/patterns.h"

namespace uit::fold {

// Other ways to say the action: `Select` for a click on an item, `Answer` for one in a dialog, and back. A click on a
// cell is taken for one on its row only in a file, since a running app says whether it is.
std::vector<Action> synonymsOf(const Action& action, bool isFromFile);

// What else the pattern's line may be satisfied with, where the action is the one that is being read.
std::vector<Action> loosenedLines(const Pattern& pattern, std::size_t line, const Action& action, bool isFromFile);

// Whether the line only opens the tab that the action shows to be open.
bool opensTabOf(const Action& line, const Action& action, const plan::Step& owner, Bindings& bindings);

// Whether the action, coming before this line, only moves the focus: Tab next to a line that fills in an input, or a
// click into a field before such a line.
bool onlyMovesFocus(const Action& action, const Pattern& pattern, std::size_t line);

// The pattern with `Enter … into` split into `Type … into` and `Press "Enter"`, with those joined, and without each
// `Press "Tab"` that only leaves an input. Those that make no difference are left out.
std::vector<Pattern> respellingsOf(const Pattern& pattern);

}  // namespace uit::fold
