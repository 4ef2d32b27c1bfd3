// The white space inside one statement.
#pragma once

#include "compiler/syntax/tree.h"

namespace uit::format {

inline constexpr std::size_t indentWidth = 2;

// The lines of a block text go one level deeper than `depth`.
std::string spaceLine(const SourceFile& file, const syntax::Line& line, int depth);
// The rows of `examples`, with their bars under each other.
std::vector<std::string> alignRows(const SourceFile& file, llvm::ArrayRef<syntax::Line> rows, int depth);

}  // namespace uit::format
