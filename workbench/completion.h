// How a typed line can go on: with the words of a sentence, a target that is on screen now, or a name.
#pragma once

#include "workbench/console.h"

namespace uit::workbench {

struct Completion {
  // The text takes the place of the line from this byte on.
  std::size_t begin = 0;
  std::string text;
  // What a list of the choices shows, such as the whole sentence.
  std::string label;
};

// `line` ends at the cursor. The app is asked only if a target could follow.
std::vector<Completion> completionsOf(const std::string& line, const Scope& scope, Console& console);
// For a line that is one target from `begin` on.
std::vector<Completion> targetCompletionsOf(const std::string& line, std::size_t begin, Console& console);

}  // namespace uit::workbench
