#include <llvm/ADT/StringRef.h>

#include <algorithm>

#include "compiler/diagnostics/nearest.h"
#include "compiler/source/unicode.h"

namespace uit {

std::optional<int> misspelling(std::string_view typed, std::string_view meant) {
  if (typed == meant) return 0;
  // "unchecked" is near "checked" in its letters only.
  for (const std::string prefix : {"un", "dis", "de", "in", "non"}) {
    if (typed == prefix + std::string(meant) || meant == prefix + std::string(typed)) return std::nullopt;
  }
  const auto [first, other] = std::ranges::mismatch(typed, meant);
  const std::size_t at = first - typed.begin();
  const bool swapped = typed.size() == meant.size() && at + 1 < typed.size() && first[0] == other[1] &&
                       first[1] == other[0] && typed.substr(at + 2) == meant.substr(at + 2);
  if (swapped) return 1;
  const auto allowed = static_cast<unsigned>(std::min<std::size_t>(std::max(typed.size(), meant.size()) / 3, 3));
  if (allowed == 0 || typed.size() > 256 || countCodePoints(meant) < 2) return std::nullopt;
  const unsigned distance = llvm::StringRef(typed).edit_distance(meant, true, allowed);
  return distance <= allowed ? std::optional<int>(distance) : std::nullopt;
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates) {
  const std::string typed = normaliseWord(word);
  std::optional<std::pair<int, std::string>> best;
  for (const std::string& candidate : candidates) {
    const std::optional<int> distance = misspelling(typed, normaliseWord(candidate));
    if (distance && (!best || std::pair(*distance, candidate) < *best)) best = {*distance, candidate};
  }
  return best ? std::optional(best->second) : std::nullopt;
}

}  // namespace uit
