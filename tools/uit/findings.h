// Printing and fixing diagnostics, for the commands that check files.
#pragma once

#include "tools/uit/commands.h"

namespace uit::cli {

enum class Format { Text, Json, Github };

void addFormatOption(CLI::App& command, Format& format);
std::vector<Diagnostic> diagnosticsOf(const std::vector<check::Checked>& results);
// Text goes to standard error, the others to standard output.
void printDiagnostics(std::span<const Diagnostic> diagnostics, Format format = Format::Text);
// False if the file cannot be written. That is printed, so that a command can go on to its other files.
bool rewriteOrComplain(const std::string& path, std::string_view text);
// Finds, writes the fixes into the files, prints them and finds again, until no fix is left. Gives what remains.
std::vector<Diagnostic> fixUntilStable(const std::function<std::vector<Diagnostic>()>& find);

}  // namespace uit::cli
