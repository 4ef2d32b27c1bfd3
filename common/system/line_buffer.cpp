#include "common/system/line_buffer.h"

#include <algorithm>
#include <utility>

namespace uit {

void LineBuffer::append(std::string_view bytes) {
  if (start_ >= waiting().size()) bytes_.erase(0, std::exchange(start_, 0));
  bytes_ += bytes;
}

std::optional<std::string> LineBuffer::takeLine() {
  const std::size_t end = waiting().find('\n', searched_);
  if (end == std::string_view::npos) {
    searched_ = waiting().size();
    return std::nullopt;
  }
  std::string line = take(end + 1);
  line.pop_back();
  return line;
}

std::optional<std::string> LineBuffer::takeLine(std::size_t limit) {
  std::optional<std::string> line = takeLine();
  if (!line && searched_ > limit) {
    searched_ = limit + 1;
    bytes_.resize(start_ + searched_);
  }
  return line;
}

std::string LineBuffer::take(std::size_t count) {
  std::string taken(waiting().substr(0, count));
  start_ += taken.size();
  searched_ -= std::min(searched_, taken.size());
  return taken;
}

}  // namespace uit
