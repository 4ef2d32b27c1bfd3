#include "compiler/syntax/characters.h"

#include <array>

#include "compiler/source/unicode.h"

namespace uit::syntax {
namespace {

enum StandIn : std::size_t { Mark = 1, Lone, Ideograph, Curly, Hash };

// ANTLR works out each edge of its automaton when it first meets it, so characters that no rule tells apart share one.
constexpr std::array<char, 128> asciiStandIns = [] {
  std::array<char, 128> table{};
  for (std::size_t code = 0; code < table.size(); ++code)
    table[code] = code < ' ' ? char{Lone} : static_cast<char>(code);
  for (const char kept : {'\n', '\r', '\t'}) table[kept] = kept;
  table['\f'] = ' ';
  table['_'] = 'x';
  for (char digit = '0'; digit <= '9'; ++digit) table[digit] = '0';
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    const bool inKeyword = std::string_view("and or not").find(letter) != std::string_view::npos;
    table[letter] = table[letter - 'a' + 'A'] = inKeyword ? letter : 'x';
  }
  return table;
}();

std::size_t standInBeyondAscii(char32_t codePoint) {
  if (codePoint == U'“' || codePoint == U'”' || codePoint == U'„') return Curly;
  if (codePoint == U'’') return '\'';
  if (codePoint == U'−') return '-';
  switch (classOf(codePoint)) {
    case CharacterClass::Letter:
    case CharacterClass::Digit: return 'x';
    case CharacterClass::Ideograph: return Ideograph;
    case CharacterClass::Mark: return Mark;
    case CharacterClass::Space: return ' ';
    default: return Lone;
  }
}

}  // namespace

std::size_t Characters::standIn(std::size_t position) const {
  if (position >= text_.size()) return EOF;
  const auto byte = static_cast<unsigned char>(text_[position]);
  return byte < asciiStandIns.size() ? asciiStandIns[byte] : standInBeyondAscii(decode(text_.substr(position)).value);
}

// A comment starts at the start of a line or between spaces, so `Open ticket #{n}` is a sentence.
bool Characters::startsComment() const {
  std::size_t before = position_;
  std::size_t seen = ' ';
  bool afterSpace = false;
  while (before > begin_ && (seen == ' ' || seen == '\t')) {
    do {
      --before;
    } while ((text_[before] & 0xC0) == 0x80);
    seen = standIn(before);
    afterSpace = afterSpace || seen == ' ' || seen == '\t';
  }
  const auto isBlank = [](std::size_t c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == EOF; };
  return isBlank(seen) || (afterSpace && isBlank(standIn(position_ + 1)));
}

// The lexer only ever looks one ahead.
std::size_t Characters::LA(ssize_t /*ahead*/) {
  const std::size_t next = standIn(position_);
  return next == '#' && startsComment() ? Hash : next;
}

void Characters::consume() {
  do {
    ++position_;
  } while (position_ < text_.size() && (text_[position_] & 0xC0) == 0x80);
}

}  // namespace uit::syntax
