#include "compiler/source/source_file.h"

#include <algorithm>

#include "compiler/source/unicode.h"

namespace uit {

SourceFile::SourceFile(std::string path, std::string text) : path_(std::move(path)), text_(std::move(text)) {
  lineStarts_.push_back(text_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  for (std::uint32_t offset = 0; offset < text_.size(); ++offset) {
    if (text_[offset] == '\n' || (text_[offset] == '\r' && text_[offset + 1] != '\n'))
      lineStarts_.push_back(offset + 1);
  }
}

int SourceFile::lineOf(std::uint32_t offset) const {
  return std::max(1, static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin()));
}

Position SourceFile::positionOf(std::uint32_t offset) const {
  const int line = lineOf(offset);
  const std::uint32_t lineStart = lineStarts_[line - 1];
  return {line, 1 + static_cast<int>(countCodePoints(text({lineStart, std::max(offset, lineStart)})))};
}

Range SourceFile::lineRange(int line) const {
  Range range{lineStarts_[line - 1], line < lineCount() ? lineStarts_[line] : static_cast<std::uint32_t>(text_.size())};
  while (range.end > range.begin && (text_[range.end - 1] == '\n' || text_[range.end - 1] == '\r')) --range.end;
  return range;
}

std::string_view SourceFile::lineBreak() const {
  return lineCount() == 1 ? "\n" : text({lineRange(1).end, lineStarts_[1]});
}

}  // namespace uit
