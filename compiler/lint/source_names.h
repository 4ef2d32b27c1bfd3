// The rules that look for a name in the app's source: which rule has which names, and what it says.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <array>

#include "compiler/lint/app_labels.h"
#include "compiler/lint/purposes.h"

namespace uit::lint {

inline constexpr std::array rulesOfSource{Code::UnknownLabel,      Code::UnknownCaption, Code::UnknownColumn,
                                          Code::UnknownContainer,  Code::UnknownId,      Code::UnknownBreakpoint,
                                          Code::UnknownLabelInCode};

// Calls `report` with the rule and the message if the source lacks the name. The diagnostic then gets the nearest
// string's place and, if it underlines just the name, that string as a suggestion.
void expectInSource(const AppLabels& labels, const std::string& name, Purpose purpose,
                    llvm::function_ref<Diagnostic&(Code, const std::string&)> report);

}  // namespace uit::lint
