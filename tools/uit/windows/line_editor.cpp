// The console of Windows edits a line and keeps its history by itself. It has no completion.
#include <uit/failure.h>

#include <cstdio>

#include "tools/uit/input_lines.h"
#include "tools/uit/line_editor.h"

namespace uit::cli {

class LineEditor::Terminal {};

LineEditor::LineEditor(const std::string& /*historyFile*/, const Completer& /*completer*/) {}

LineEditor::~LineEditor() = default;

const char* LineEditor::keysInWords() { return "Ctrl+Z and Enter leave."; }

LineEditor::Input LineEditor::read(const std::string& prompt) {
  std::fputs(prompt.c_str(), stdout);
  std::fflush(stdout);
  try {
    std::optional<std::string> line = nextInputLine();
    if (!line) return {Input::End};
    if (line->ends_with('\r')) line->pop_back();
    return {Input::Line, std::move(*line)};
  } catch (const Failure&) {
    return {Input::End};
  }
}

}  // namespace uit::cli
