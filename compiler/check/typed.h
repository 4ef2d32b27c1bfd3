// Statements that a person types at a prompt, checked as if they stood at some place in a script or a vocabulary.
#pragma once

#include "compiler/check/script.h"

namespace uit::check {

// A variable, a parameter or a column of `examples`.
struct Local {
  std::string name;
  plan::Type type;
  // Only a column has one. The others take the first slots of the typed body, in their order.
  plan::ExprPtr fixedValue;
};

struct TypedText {
  std::string text;
  // What diagnostics call the place where it was typed, and the number of its first line there.
  std::string place;
  int firstLine = 1;
  // What {here} stands for.
  std::string folder;
};

struct Typed {
  // A block or a block of text is still open, so more lines should follow.
  bool isIncomplete = false;
  std::vector<Diagnostic> diagnostics;
  plan::Body body;
  // The text is a read or a value, which no script could have as a line. The body's last variable takes it.
  bool givesValue = false;
  // The text as a script needs it: a second `let` of one name has become an assignment.
  std::string spelling;
  std::shared_ptr<const Unit> unit;
};

// `host` is the file whose sentences and constants the text may use.
Typed checkTyped(const TypedText& typed, const std::shared_ptr<const Unit>& host, const std::vector<Local>& locals);

// The checked file of a script or a recording.
std::shared_ptr<const Unit> unitOf(const plan::Script& script);
// The columns of a test's `examples`, with the values of its own row.
std::vector<Local> columnsOf(const plan::Script& script, const plan::Test& test);

}  // namespace uit::check
