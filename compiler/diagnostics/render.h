#pragma once

#include "compiler/diagnostics/diagnostic.h"

namespace uit {

std::string_view severityName(Severity severity);

// A diagnostic as a compiler prints it: the place, the message, the line with a caret, and the notes.
std::string renderText(const Diagnostic& diagnostic, bool colour = false);
// The line that says what --fix did.
std::string renderApplied(const Diagnostic& diagnostic, const Fix& fix);
// A workflow command, which GitHub Actions shows on the line. `path` is the file's, from the repository's root.
std::string renderGithub(const Diagnostic& diagnostic, const std::string& path);
// All the diagnostics as one JSON array.
std::string renderJson(std::span<const Diagnostic> diagnostics);

}  // namespace uit
