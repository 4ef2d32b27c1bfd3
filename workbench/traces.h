// The patterns of `code` steps. When a plugin is built its bodies are run against a driver that reaches no app, and
// what they call is kept in a file beside the plugin.
#pragma once

#include "compiler/check/library.h"
#include "compiler/fold/patterns.h"

namespace uit::workbench {

// Gives a line for each `code` act that has no pattern, with the reason.
std::vector<std::string> writeTraces(const std::vector<const plan::Vocabulary*>& vocabularies,
                                     const std::string& plugin);
// Traces that were made for another version of a vocabulary are left out.
fold::Traces readTraces(const check::Library& library, const std::vector<std::string>& plugins);

}  // namespace uit::workbench
