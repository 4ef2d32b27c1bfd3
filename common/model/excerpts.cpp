#include "common/model/excerpts.h"

#include "common/model/utf8.h"

namespace uit {

bool containsText(std::string text, std::string_view part) {
  if (text.find(part) != std::string::npos) return true;
  if (part.find('\n') == std::string_view::npos) return false;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at];
  }
  return std::string_view(text).substr(0, kept).find(part) != std::string_view::npos;
}

std::vector<std::string> lastLines(std::string_view text) {
  constexpr std::size_t count = 6;
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < count) {
    const std::size_t start = text.rfind('\n') + 1;
    if (start < text.size()) lines.insert(lines.begin(), abridged(text.substr(start), 300));
    text = text.substr(0, start == 0 ? 0 : start - 1);
  }
  return lines;
}

std::string abridged(std::string_view text, std::size_t size) {
  if (text.size() <= size) return std::string(text);
  while (size > 0 && continuesCharacter(text[size])) --size;
  return std::string(text.substr(0, size)) + "…";
}

}  // namespace uit
