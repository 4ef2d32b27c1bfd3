// The patterns of `code` steps. When a plugin is built its bodies are run against a driver that reaches no app, and
// what they call is kept in a file beside the plugin.
#pragma once

#include <tuple>

#include "compiler/check/library.h"
#include "compiler/fold/patterns.h"

namespace uit::workbench {

// A step's full name, which of the two sets of values it gets, and the folder for its files and for the result.
using TraceOrder = std::tuple<std::string, int, std::string>;

// Gives a line for each `code` act that has no pattern, with the reason. Each body runs in a process of its own:
// `tracer` is its command, which takes a TraceOrder's words and calls traceHere().
std::vector<std::string> writeTraces(const std::vector<const plan::Vocabulary*>& vocabularies,
                                     const std::string& plugin, const std::vector<std::string>& tracer);
void traceHere(const std::vector<const plan::Vocabulary*>& vocabularies, const std::string& plugin,
               const TraceOrder& order);
// Traces that were made for another version of a vocabulary are left out.
fold::Traces readTraces(const check::Library& library, const std::vector<std::string>& plugins);

}  // namespace uit::workbench
