#include "compiler/lint/app_labels.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <bitset>

#include "compiler/lint/names.h"
#include "compiler/source/affixes.h"
#include "compiler/source/unicode.h"

namespace uit::lint {
namespace {

// The length of the %1, %L1, %n, %s, %.2f, %(name)s, {}, {name} or ${name} that starts the text, or 0.
std::size_t placeholderLength(llvm::StringRef text) {
  llvm::StringRef rest = text;
  if (rest.consume_front("{") || rest.consume_front("${")) {
    const std::size_t close = rest.find('}');
    return close == llvm::StringRef::npos ? 0 : text.size() - rest.size() + close + 1;
  }
  if (!rest.consume_front("%")) return 0;
  rest.consume_front("L");
  if (startsWith(rest, "(")) rest = rest.split(')').second;
  const bool isNumbered = !rest.empty() && rest[0] >= '1' && rest[0] <= '9';
  rest = rest.ltrim(isNumbered ? "0123456789" : "0123456789.l");
  const bool converts = !isNumbered && !rest.empty() && llvm::StringRef("nsdiufgrx").contains(rest[0]);
  return isNumbered || converts ? text.size() - rest.size() + converts : 0;
}

std::vector<std::string> partsAroundPlaceholders(llvm::StringRef text) {
  std::vector<std::string> parts(1);
  while (!text.empty()) {
    const std::size_t length = placeholderLength(text);
    length > 0 ? static_cast<void>(parts.emplace_back()) : parts.back().push_back(text[0]);
    text = text.drop_front(std::max<std::size_t>(length, 1));
  }
  return parts;
}

std::size_t countLetters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); text.remove_prefix(decode(text).bytes)) {
    const CharacterClass kind = classOf(decode(text).value);
    if (kind == CharacterClass::Letter) ++count;
    if (kind == CharacterClass::Ideograph) count += 2;
  }
  return count;
}

// The set of neighbouring bytes, with a space at both ends.
std::vector<std::uint16_t> letterPairs(std::string_view text) {
  const std::string padded = " " + llvm::StringRef(text).take_front(200).lower() + " ";
  std::vector<std::uint16_t> pairs;
  pairs.reserve(padded.size());
  for (std::size_t at = 1; at < padded.size(); ++at)
    pairs.push_back(static_cast<unsigned char>(padded[at - 1]) << 8 | static_cast<unsigned char>(padded[at]));
  llvm::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  return pairs;
}

bool isCharacterOfId(char character) { return llvm::isAlnum(character) || llvm::StringRef("_-.").contains(character); }

bool fitsBlurred(std::string_view blurred, std::string_view name) {
  for (; !blurred.empty() && !name.empty(); blurred.remove_prefix(decode(blurred).bytes)) {
    if (!blurred.starts_with(anyCharacter) && decode(blurred).value != decode(name).value) return false;
    name.remove_prefix(decode(name).bytes);
  }
  return blurred.empty() && name.empty();
}

const AppLabels::Label* nearestAmong(const std::vector<AppLabels::Label>& labels, std::string_view name) {
  const AppLabels::Label* best = nullptr;
  const std::vector<std::uint16_t> wanted = letterPairs(tidyName(name));
  std::bitset<1 << 16> isWanted;
  for (const std::uint16_t pair : wanted) isWanted[pair] = true;
  double bestScore = 0;
  for (const AppLabels::Label& label : labels) {
    const std::vector<std::uint16_t> pairs = letterPairs(label.name);
    const std::size_t shared = llvm::count_if(pairs, [&](std::uint16_t pair) { return isWanted[pair]; });
    const double score = 2 * static_cast<double>(shared) / static_cast<double>(pairs.size() + wanted.size());
    // A label of Qt's own has no place to show, so it must be a likely misspelling.
    if (score > bestScore && (label.file || score > 0.6)) std::tie(best, bestScore) = std::pair(&label, score);
  }
  return best;
}

}  // namespace

AppLabels::AppLabels(const std::vector<AppString>& strings, const std::vector<std::string>& known) {
  for (const AppString& string : strings) {
    const auto& [text, file, range] = std::tie(string.text, string.file, string.range);
    if (texts_.insert(text).second && (string.isId || llvm::all_of(text, isCharacterOfId)))
      ids_.push_back({text, file, range});
    if (string.isId) continue;
    add(withoutMnemonic(text), file, range);
    // A label without a buddy, a placeholder and a tooltip show their & as it is.
    if (text.find('&') != std::string::npos) add(text, file, range);
    if (text.find('<') == std::string::npos || text.find('>') == std::string::npos) continue;
    add(withoutMarkup(text), file, range);
    add(withoutMnemonic(withoutMarkup(text)), file, range);
  }
  for (const std::string& name : known) {
    add(name, nullptr, {});
    texts_.insert(name);
  }
  for (const std::string_view name : qtNames()) add(name, nullptr, {});
}

void AppLabels::add(std::string_view text, const SourcePtr& file, Range range) {
  constexpr std::size_t longestName = 1000;
  if (text.size() > longestName || firstNonUtf8(text)) return;
  std::string name = tidyName(text);
  if (name.empty() || !names_.insert(name).second) return;
  if (name.find_first_of("%{") != std::string::npos) {
    const std::vector<std::string> parts = partsAroundPlaceholders(name);
    if (parts.size() > 1) patterns_.push_back({parts, file && countLetters(llvm::join(parts, "")) < 3});
  }
  if (name.find(anyCharacter) != std::string::npos) blurred_.push_back(name);
  labels_.push_back({std::move(name), file, range});
}

bool AppLabels::canFillLoosePattern(std::string_view value) const {
  return names_.contains(value) || countLetters(value) == 0;
}

// The name starts where this part of the pattern should. The budget ends the search in a pattern with many
// placeholders.
bool AppLabels::fits(const Pattern& pattern, std::size_t part, std::string_view name, int& budget) const {
  if (!name.starts_with(pattern.parts[part]) || --budget < 0) return false;
  name.remove_prefix(pattern.parts[part].size());
  if (part + 1 == pattern.parts.size()) return name.empty();
  for (std::size_t length = 0; length <= name.size(); ++length) {
    if (fits(pattern, part + 1, name.substr(length), budget) &&
        (!pattern.isLoose || canFillLoosePattern(name.substr(0, length))))
      return true;
  }
  return false;
}

bool AppLabels::has(std::string_view name, NameMatch match) const {
  const std::string tidy = tidyName(name);
  // A year, a page or a calculator's key is made from a number.
  if (names_.contains(tidy) || llvm::all_of(tidy, llvm::isDigit)) return true;
  const auto fitsWhole = [&](const Pattern& pattern) {
    int budget = 1000;
    return tidy.ends_with(pattern.parts.back()) && fits(pattern, 0, tidy, budget);
  };
  if (llvm::any_of(patterns_, fitsWhole)) return true;
  if (llvm::any_of(blurred_, [&](const std::string& each) { return fitsBlurred(each, tidy); })) return true;
  if (match == NameMatch::Whole) return false;
  const auto holds = [&](llvm::StringRef text, llvm::StringRef piece) {
    return match == NameMatch::Starting ? startsWith(text, piece) : text.contains(piece);
  };
  // "Order 12" is the start of what "Order %1 (draft)" shows.
  const auto reachesPlaceholder = [&](const Pattern& pattern) {
    return countLetters(pattern.parts[0]) >= 3 && holds(tidy, pattern.parts[0]);
  };
  return llvm::any_of(labels_, [&](const Label& label) { return holds(label.name, tidy); }) ||
         llvm::any_of(patterns_, reachesPlaceholder);
}

const AppLabels::Label* AppLabels::nearest(std::string_view name) const {
  const auto [known, isNew] = nearest_.try_emplace(name);
  if (isNew) known->second = nearestAmong(labels_, name);
  return known->second;
}

bool AppLabels::hasId(std::string_view id) const {
  const llvm::StringRef text = id;
  const bool isNumbered = texts_.contains(text.rtrim("0123456789"));
  const bool fitsPattern = !names_.contains(tidyName(id)) && has(id, NameMatch::Whole);
  if (texts_.contains(id) || startsWith(text, "qt_") || isNumbered || fitsPattern) return true;
  // As from "row_" + name.
  for (std::size_t end = text.find_first_of("_-."); end != text.npos; end = text.find_first_of("_-.", end + 1)) {
    if (end > 0 && texts_.contains(text.take_front(end + 1))) return true;
  }
  return false;
}

const AppLabels::Label* AppLabels::nearestId(std::string_view id) const { return nearestAmong(ids_, id); }

}  // namespace uit::lint
