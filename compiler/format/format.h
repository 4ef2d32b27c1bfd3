// The one style of scripts and vocabularies. It moves white space: words, values and comments stay as they are, and so
// do the file's line ends and its byte-order mark.
#pragma once

#include <optional>
#include <string>

#include "compiler/source/source_file.h"

namespace uit::format {

// Nothing for a file with a syntax error.
std::optional<std::string> formatSource(const SourcePtr& source);

}  // namespace uit::format
