#pragma once

#include "compiler/check/library.h"

namespace uit::check {

// The result of checking a script or reading a recording.
struct Checked {
  SourcePtr file;
  // The diagnostics are in the order of the file.
  std::vector<Diagnostic> diagnostics;
  // Null if there is an error.
  std::shared_ptr<const plan::Script> plan;
  // A script's tree, constants and steps. Null for a recording.
  std::shared_ptr<const Unit> unit;
  // What a script with an error has in place of a plan. It has gaps, and is only for the lint rules.
  std::shared_ptr<const plan::Script> flawedPlan;
};

enum class Keep { Plan, DiagnosticsOnly };

Checked checkScript(const SourcePtr& source, const LibraryPtr& library, Keep keep = Keep::Plan);

// Whether one of these vocabularies has a step that a line of a test would call.
bool isSentenceOf(const std::vector<const plan::Vocabulary*>& vocabularies, const LibraryPtr& library,
                  const std::string& line);

// The unit of a file that is not part of the library, which it keeps alive.
std::shared_ptr<Unit> makeUnit(const SourcePtr& source, const LibraryPtr& library);
// Takes out the providers that are broken, and reports one if a test reaches the sentence that it stands in for.
void expectSoundProviders(plan::Script& script, Diagnostics& diagnostics);

}  // namespace uit::check
