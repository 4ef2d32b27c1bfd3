#include "common/model/combination.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace uit {
namespace {

template <class Number>
bool takeNumber(std::string_view& text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return error == std::errc();
}

bool takeMark(std::string_view& text, std::string_view mark) {
  const bool isThere = text.starts_with(mark);
  if (isThere) text.remove_prefix(mark.size());
  return isThere;
}

bool isAsciiLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

}  // namespace

std::optional<ScreenSize> screenSizeIn(std::string_view text) {
  ScreenSize size;
  if (!takeNumber(text, size.width) || !(takeMark(text, "x") || takeMark(text, "X") || takeMark(text, "×")) ||
      !takeNumber(text, size.height) || (takeMark(text, "@") && !takeNumber(text, size.scale)) || !text.empty())
    return std::nullopt;
  const auto isSide = [](int pixels) { return pixels >= 100 && pixels <= 8192; };
  const bool isSound = isSide(size.width) && isSide(size.height) && size.scale >= 1 && size.scale <= 4;
  return isSound ? std::optional(size) : std::nullopt;
}

std::optional<std::string> screenIn(std::string_view text) {
  const std::optional<ScreenSize> size = screenSizeIn(text);
  if (!size) return std::nullopt;
  std::string scale = std::to_string(size->scale);
  scale.erase(scale.find_last_not_of('0') + 1);
  if (!std::isdigit(static_cast<unsigned char>(scale.back()))) scale.pop_back();
  return std::to_string(size->width) + "x" + std::to_string(size->height) + (scale == "1" ? "" : "@" + scale);
}

std::optional<std::string> languageIn(std::string_view text) {
  if (text == "pseudo") return std::string(text);
  std::string code;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find_first_of("_-", start), text.size());
    std::string part(text.substr(start, end - start));
    const auto isAllowed = [&](char c) { return isAsciiLetter(c) || (start > 0 && c >= '0' && c <= '9'); };
    if (part.size() < 2 || part.size() > (start == 0 ? 3 : 4) || !std::ranges::all_of(part, isAllowed))
      return std::nullopt;
    // As in zh_Hant_TW: a language, a script and a territory.
    for (char& c : part) {
      const bool isCapital = start > 0 && (part.size() < 4 || &c == part.data());
      c = static_cast<char>(isCapital ? std::toupper(c) : std::tolower(c));
    }
    code += (start == 0 ? "" : "_") + part;
  }
  return code;
}

std::string Combination::name(std::string_view separator) const {
  return language + std::string(language.empty() || screen.empty() ? "" : separator) + screen;
}

std::string Combination::nameAmongReferences() const {
  return Combination{language == "en" ? "" : language, screenSizeIn(screen) == ScreenSize() ? "" : screen}.name("_");
}

std::vector<Combination> combinationsOf(std::vector<std::string> languages, std::vector<std::string> screens) {
  if (languages.empty()) languages.emplace_back();
  if (screens.empty()) screens.emplace_back();
  std::vector<Combination> all;
  for (const std::string& language : languages) {
    for (const std::string& screen : screens) {
      if (std::ranges::count(all, Combination{language, screen}) == 0) all.push_back({language, screen});
    }
  }
  return all;
}

}  // namespace uit
