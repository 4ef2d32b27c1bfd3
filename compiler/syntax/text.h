// What the characters of a text literal stand for.
#pragma once

#include <optional>
#include <string>

#include "compiler/diagnostics/diagnostic.h"
#include "compiler/syntax/node.h"

namespace uit::syntax {

// The length in bytes of the leading tabs and spaces of any kind.
std::size_t indentationOf(std::string_view line);
// The range between the quotes or backticks of text on one line.
Range insideQuotes(const SourceFile& file, Range text);
// The value of a RawText, an EscapedText or a BlockText.
std::string rawValue(const SourceFile& file, const Node& text);
// The character of an Escape, if it is a known one.
std::optional<std::string_view> escapeValue(std::string_view escape);

bool isClosedBlock(std::string_view text);
// Whether the text starts with a drive, or is names joined by backslashes.
bool looksLikeWindowsPath(std::string_view text);
// Offers to put the quoted text in backticks, if that keeps it whole.
void offerRawForm(Diagnostic& diagnostic, Range text);

}  // namespace uit::syntax
