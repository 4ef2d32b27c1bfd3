// The names of elements in a project's C++: the bodies of `code` steps, and tests written by hand.
#pragma once

#include "compiler/check/script.h"
#include "compiler/lint/app_labels.h"

namespace uit::lint {

// The rule unknown-label-in-code, for the C++ files under the folder. `files` has the vocabularies that they call.
std::vector<Diagnostic> lintCodeNames(const std::string& folder, std::span<const check::Checked> files,
                                      const AppLabels& labels);

}  // namespace uit::lint
