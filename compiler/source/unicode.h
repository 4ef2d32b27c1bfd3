#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace uit {

struct CodePoint {
  char32_t value = 0;
  int bytes = 1;
};

// The first code point of `text`. A byte that is not UTF-8 reads as U+FFFD.
CodePoint decode(std::string_view text);
std::optional<std::uint32_t> firstNonUtf8(std::string_view text);
std::size_t countCodePoints(std::string_view text);
// The start of `text`, at most this many code points.
std::string_view firstCodePoints(std::string_view text, std::size_t count);
// The text's width in the columns of a terminal.
int displayWidth(std::string_view text);

// The form in which words compare: in one letter case and one Unicode form, with one kind of apostrophe.
std::string normaliseWord(std::string_view word);
// The form in which names compare: normalised only.
std::string normaliseName(std::string_view name);

enum class CharacterClass { Letter, Digit, Ideograph, Mark, Space, Symbol };
CharacterClass classOf(char32_t codePoint);
inline bool isAlphanumeric(CharacterClass kind) {
  return kind == CharacterClass::Letter || kind == CharacterClass::Digit || kind == CharacterClass::Ideograph;
}

}  // namespace uit
