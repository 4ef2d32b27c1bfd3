#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace uit {

// Holds what has arrived from a stream, in whatever pieces, until it is taken as lines or by count. The time for that
// is linear in the number of bytes.
class LineBuffer {
 public:
  void append(std::string_view bytes);

  // The next whole line, without its line feed.
  std::optional<std::string> takeLine();
  // The same, for a reader that refuses a line over `limit` bytes. Such a line comes back cut, but still over the
  // limit, so one with no end takes no more memory than that.
  std::optional<std::string> takeLine(std::size_t limit);
  // At most this many bytes.
  std::string take(std::size_t count);

  std::string_view waiting() const { return std::string_view(bytes_).substr(start_); }

 private:
  std::string bytes_;
  // All before this has been taken.
  std::size_t start_ = 0;
  // So many of the waiting bytes are known to hold no line feed.
  std::size_t searched_ = 0;
};

}  // namespace uit
