#include "compiler/source/source_file.h"

#include <algorithm>
#include <filesystem>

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

std::string SourceFile::placeOf(Range range) const {
  const Position position = positionOf(range.begin);
  return path_ + ':' + std::to_string(position.line) + ':' + std::to_string(position.column);
}

Range SourceFile::lineRange(int line) const {
  Range range{lineStarts_[line - 1], line < lineCount() ? lineStarts_[line] : static_cast<std::uint32_t>(text_.size())};
  while (range.end > range.begin && (text_[range.end - 1] == '\n' || text_[range.end - 1] == '\r')) --range.end;
  return range;
}

std::string_view SourceFile::lineBreak() const {
  return lineCount() == 1 ? "\n" : text({lineRange(1).end, lineStarts_[1]});
}

std::string folderOf(const std::string& file) {
  return std::filesystem::absolute(file).lexically_normal().parent_path().generic_string();
}

}  // namespace uit
