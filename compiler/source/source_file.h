// A file's text. Everything inside the compiler counts in bytes; lines and columns are worked out at the edge.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace uit {

inline constexpr std::size_t fileLimit = std::size_t{32} << 20;

struct Range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  Range to(Range last) const { return {begin, last.end}; }
  bool operator==(const Range&) const = default;
};

// A line and a column, both from 1. The column counts code points.
struct Position {
  int line = 1;
  int column = 1;
};

class SourceFile {
 public:
  SourceFile(std::string path, std::string text);

  // The file's path, as the user would name it.
  const std::string& path() const { return path_; }
  std::string_view text() const { return text_; }
  std::string_view text(Range range) const { return text().substr(range.begin, range.end - range.begin); }
  // Where the text starts, after any byte-order mark.
  std::uint32_t start() const { return lineStarts_.front(); }

  int lineCount() const { return static_cast<int>(lineStarts_.size()); }
  int lineOf(std::uint32_t offset) const;
  Position positionOf(std::uint32_t offset) const;
  // FILE:LINE:COLUMN of the range's start.
  std::string placeOf(Range range) const;
  // The line's range, without its line break.
  Range lineRange(int line) const;
  // The first line's line break, so that an edit can use the same.
  std::string_view lineBreak() const;

 private:
  std::string path_;
  std::string text_;
  std::vector<std::uint32_t> lineStarts_;
};

using SourcePtr = std::shared_ptr<const SourceFile>;

// The folder that holds the file, as an absolute path.
std::string folderOf(const std::string& file);

}  // namespace uit
