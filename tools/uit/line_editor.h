// Reads lines from a terminal, with history and completion. All that uit knows of libedit is behind this.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "workbench/completion.h"

namespace uit::cli {

class LineEditor {
 public:
  using Completer = std::function<std::vector<workbench::Completion>(const std::string& lineUpToCursor)>;
  struct Input {
    enum Kind { Line, Dropped, End } kind;
    std::string line = {};
  };

  // The history lasts in that file, if it can be written.
  LineEditor(std::string historyFile, Completer completer);
  ~LineEditor();

  // Ctrl+C drops the line, and Ctrl+D ends the input.
  Input read(std::string prompt);

 private:
  class Libedit;
  std::unique_ptr<Libedit> libedit_;
};

}  // namespace uit::cli
