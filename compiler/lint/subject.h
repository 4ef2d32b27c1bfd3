// A script, a vocabulary or a recording, in the one form that the rules read.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "compiler/check/script.h"

namespace uit::lint {

using check::Annotations;

class Subject {
 public:
  explicit Subject(const check::Checked& checked);

  const Annotations& annotations() const { return unit ? unit->annotations : recorded_; }
  // A `match` clause describes what a recorder may see, and never runs.
  bool isInPattern(Range range) const;
  // A line with an error may have been the one that used a name, or that checked something.
  bool hasErrorIn(Range range) const;
  bool hasErrors() const { return !errors_.empty(); }
  bool isOnLineWithError(std::string_view word) const;
  // In a recording, the first JSON string with this value from an offset on; else the rest of that offset's line.
  Range findString(std::string_view value, std::uint32_t from) const;
  // Leads a recording's message with the number of the step.
  Diagnostic& report(Code code, Range range, const std::string& message);

  const SourceFile& file;
  // Null for a recording.
  const check::Unit* unit;
  // Null for a vocabulary.
  const plan::Script* script;
  Diagnostics diagnostics;

 private:
  void annotateRecorded(const plan::Statement& statement);
  Range restOfLine(std::uint32_t from) const { return {from, file.lineRange(file.lineOf(from)).end}; }
  Range findValue(const Value& value, std::uint32_t from) const;

  Annotations recorded_;
  std::vector<Range> patterns_;
  std::vector<Range> errors_;
  // The prefix of each step, such as "step 3: ", by its first line. Empty where several share the line.
  std::map<int, std::string> recordedSteps_;
};

// Visits each statement, also those inside blocks.
void forEachStatement(const std::vector<plan::Statement>& statements,
                      llvm::function_ref<void(const plan::Statement&)> visit);

}  // namespace uit::lint
