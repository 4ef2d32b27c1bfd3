// Folding a file that exists. Only the steps that fold change.
#pragma once

#include "compiler/check/script.h"
#include "compiler/fold/patterns.h"

namespace uit::fold {

struct Rewritten {
  std::string text;
  std::size_t rawSteps = 0;
  std::size_t domainSteps = 0;
  // By line: why steps that match a pattern were left.
  std::map<int, std::string> notes;
};

// Both take a file without errors.
Rewritten foldScript(const check::Checked& checked, const std::vector<Pattern>& patterns);
Rewritten foldRecording(const check::Checked& checked, const std::vector<Pattern>& patterns);

}  // namespace uit::fold
