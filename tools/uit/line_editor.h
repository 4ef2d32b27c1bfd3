// Reads lines from a terminal, with history. line_editors/ has one for each system.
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

  // Tells a person of the keys that complete and that end the input.
  static const char* keysInWords();

  Input read(std::string prompt);

 private:
  class Terminal;
  std::unique_ptr<Terminal> terminal_;
};

}  // namespace uit::cli
