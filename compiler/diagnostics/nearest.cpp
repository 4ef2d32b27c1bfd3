#include "compiler/diagnostics/nearest.h"

#include <llvm/ADT/StringRef.h>

#include <algorithm>

#include "compiler/source/unicode.h"

namespace uit {
namespace {

std::u32string codePointsOf(std::string_view word) {
  std::u32string points;
  while (!word.empty()) {
    const CodePoint point = decode(word);
    points += point.value;
    word.remove_prefix(point.bytes);
  }
  return points;
}

bool isLetter(char32_t point) { return classOf(point) == CharacterClass::Letter; }

bool differBySlip(std::u32string shorter, std::u32string longer) {
  if (shorter == longer) return true;
  if (shorter.size() > longer.size()) shorter.swap(longer);
  if (std::ranges::count_if(shorter, isLetter) < 4) return false;
  const std::size_t at = std::ranges::mismatch(shorter, longer).in2 - longer.begin();
  if (!isLetter(longer[at])) return false;
  if (shorter.size() == longer.size()) {
    if (at + 1 == longer.size() || !isLetter(longer[at + 1])) return false;
    std::swap(longer[at], longer[at + 1]);
    return shorter == longer;
  }
  // As in "async" and "never".
  const bool mayNegate = at == 0 && (longer[0] == U'a' || longer[0] == U'n');
  return !mayNegate && shorter == longer.erase(at, 1);
}

}  // namespace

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

bool isSlipOfFinger(std::string_view typed, std::string_view meant) {
  // Folding the case makes two letters of a ß, so the words are also compared as they were typed.
  return differBySlip(codePointsOf(normaliseWord(typed)), codePointsOf(normaliseWord(meant))) ||
         differBySlip(codePointsOf(normaliseName(typed)), codePointsOf(normaliseName(meant)));
}

std::optional<Respelling> respelling(std::string_view word, const std::vector<std::string>& candidates) {
  const std::optional<std::string> meant = nearest(word, candidates);
  if (!meant) return std::nullopt;
  const auto isRival = [&](const std::string& other) { return other != *meant && isSlipOfFinger(word, other); };
  return Respelling{*meant, !isSlipOfFinger(word, *meant) || std::ranges::any_of(candidates, isRival)};
}

}  // namespace uit
