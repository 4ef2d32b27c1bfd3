// Reads lines from a terminal, with history. Each system has a source of its own.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace uit::workbench {
struct Completion;
}

namespace uit::cli {

class LineEditor {
 public:
  using Completer = std::function<std::vector<workbench::Completion>(const std::string& lineUpToCursor)>;
  struct Input {
    enum Kind { Line, Dropped, End } kind;
    std::string line = {};
  };

  // The history lasts in that file, if it can be written.
  LineEditor(const std::string& historyFile, const Completer& completer);
  ~LineEditor();

  // Tells a person of the keys that complete and that end the input.
  static const char* keysInWords();

  Input read(const std::string& prompt);

 private:
  class Terminal;
  std::unique_ptr<Terminal> terminal_;
};

}  // namespace uit::cli
