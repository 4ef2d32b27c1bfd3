#include "compiler/syntax/characters.h"

#include "common/model/utf8.h"
#include "compiler/source/unicode.h"

namespace uit::syntax {

std::uint8_t Characters::standInFor(char32_t codePoint) {
  if (codePoint == '\n' || codePoint == '\r') return codePoint;
  if (codePoint == '\t' || codePoint == '\f') return ' ';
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

Characters::Character Characters::classified(std::uint32_t position) const {
  if (position >= text_.size()) return {LexerState::endOfText, 0};
  const CodePoint next = decode(text_.substr(position));
  return {standInFor(next.value), static_cast<std::uint8_t>(next.bytes)};
}

// A comment starts at the start of a line or between spaces, so `Open ticket #{n}` is a sentence.
bool Characters::startsComment(std::uint32_t position) const {
  std::uint32_t before = position;
  std::uint8_t seen = ' ';
  bool afterSpace = false;
  while (before > begin_ && seen == ' ') {
    do {
      --before;
    } while (continuesCharacter(text_[before]));
    seen = classified(before).standIn;
    afterSpace = afterSpace || seen == ' ';
  }
  const auto isBlank = [](std::uint8_t c) { return c == ' ' || c == '\n' || c == '\r' || c == LexerState::endOfText; };
  return isBlank(seen) || (afterSpace && isBlank(classified(position + 1).standIn));
}

}  // namespace uit::syntax
