#include "compiler/source/unicode.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "common/model/utf8.h"

namespace uit {
namespace {

const std::uint8_t* bytesOf(std::string_view text) { return reinterpret_cast<const std::uint8_t*>(text.data()); }

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytesOf(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                                             static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE));
  std::string copy(size < 0 ? text : std::string_view(reinterpret_cast<char*>(result), size));
  std::free(result);
  return copy;
}

// The scripts that are written without spaces between words: Thai, kana and Han.
bool isIdeograph(char32_t c) {
  static constexpr std::array<std::pair<char32_t, char32_t>, 9> blocks{{{0x0E00, 0x0E7F},
                                                                        {0x3005, 0x3007},
                                                                        {0x3040, 0x30FF},
                                                                        {0x31F0, 0x31FF},
                                                                        {0x3400, 0x4DBF},
                                                                        {0x4E00, 0x9FFF},
                                                                        {0xF900, 0xFAFF},
                                                                        {0xFF66, 0xFF9D},
                                                                        {0x20000, 0x3FFFF}}};
  return std::ranges::any_of(blocks, [c](const auto& block) { return c >= block.first && c <= block.second; });
}

}  // namespace

CodePoint decode(std::string_view text) {
  utf8proc_int32_t value = 0;
  const auto bytes = utf8proc_iterate(bytesOf(text), static_cast<utf8proc_ssize_t>(text.size()), &value);
  return bytes > 0 ? CodePoint{static_cast<char32_t>(value), static_cast<int>(bytes)} : CodePoint{0xFFFD, 1};
}

std::optional<std::uint32_t> firstNonUtf8(std::string_view text) {
  if (llvm::isASCII(text)) return std::nullopt;
  const llvm::UTF8* reached = bytesOf(text);
  if (llvm::isLegalUTF8String(&reached, reached + text.size())) return std::nullopt;
  return reached - bytesOf(text);
}

std::size_t countCodePoints(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return startsCharacter(byte); });
}

std::string_view firstCodePoints(std::string_view text, std::size_t count) {
  std::size_t size = 0;
  for (; count > 0 && size < text.size(); --count) size += decode(text.substr(size)).bytes;
  return text.substr(0, size);
}

int displayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const CodePoint next = decode(text);
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.value));
    text.remove_prefix(next.bytes);
  }
  return width;
}

std::string normaliseWord(std::string_view word) {
  if (!llvm::isASCII(word)) return mapped(word, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP);
  std::string normalised(word);
  for (char& letter : normalised) letter = llvm::toLower(letter);
  return normalised;
}

std::string normaliseName(std::string_view name) { return llvm::isASCII(name) ? std::string(name) : mapped(name, 0); }

CharacterClass classOf(char32_t codePoint) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(codePoint));
  const bool joins = codePoint == 0x200C || codePoint == 0x200D || codePoint == 0xAD;
  const bool modifies = (codePoint >= 0x1F3FB && codePoint <= 0x1F3FF) || codePoint == 0xFF9E || codePoint == 0xFF9F;
  if (joins || modifies || (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME)) {
    return CharacterClass::Mark;
  }
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) {
    return isIdeograph(codePoint) ? CharacterClass::Ideograph : CharacterClass::Letter;
  }
  if (category == UTF8PROC_CATEGORY_ND) return CharacterClass::Digit;
  // Format characters, such as a zero-width space or a direction mark, are as invisible as a space.
  if (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) return CharacterClass::Space;
  return category == UTF8PROC_CATEGORY_CF ? CharacterClass::Space : CharacterClass::Symbol;
}

}  // namespace uit
