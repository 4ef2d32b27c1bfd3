// The console of Windows edits a line and keeps its history by itself. It has no completion.
#include <uit/failure.h>

#include <cstdio>

#include "common/system/channel.h"
#include "runtime/driver/waiting.h"
#include "tools/uit/line_editor.h"

namespace uit::cli {

class LineEditor::Terminal {};

LineEditor::LineEditor(const std::string& /*historyFile*/, const Completer& /*completer*/) {}

LineEditor::~LineEditor() = default;

const char* LineEditor::keysInWords() { return "Ctrl+Z and Enter leave."; }

LineEditor::Input LineEditor::read(const std::string& prompt) {
  // What was pasted outlives one shell, as `uit run --pause` opens several.
  static LineBuffer typed;
  std::fputs(prompt.c_str(), stdout);
  std::fflush(stdout);
  try {
    std::optional<std::string> line;
    while (!(line = typed.takeLine())) {
      awaitUnlessInterrupted({standardInput()}, Deadline::max());
      if (readStandardInput(typed) == Received::End) return {Input::End};
    }
    if (line->ends_with('\r')) line->pop_back();
    return {Input::Line, std::move(*line)};
  } catch (const Failure&) {
    return {Input::End};
  }
}

}  // namespace uit::cli
