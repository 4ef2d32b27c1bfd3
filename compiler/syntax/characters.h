// The lexer's view of UTF-8 text: positions are byte offsets, and each character reads as an ASCII stand-in for its
// class. grammar/UitLexer.g4 lists them.
#pragma once

#include "compiler/source/source_file.h"
#include "compiler/syntax/lexer_state.h"

namespace uit::syntax {

class Characters {
 public:
  struct Character {
    std::uint8_t standIn;
    std::uint8_t bytes = 1;
  };

  Characters(const SourceFile& file, Range range) : text_(file.text().substr(0, range.end)), begin_(range.begin) {}

  Character at(std::uint32_t position) const {
    if (position >= text_.size()) return {LexerState::endOfText, 0};
    const auto byte = static_cast<std::uint8_t>(text_[position]);
    if (byte == '#') return {startsComment(position) ? std::uint8_t{Hash} : byte};
    return byte >= ' ' && byte < 0x80 ? Character{byte} : classified(position);
  }

 private:
  enum StandIn : std::uint8_t { Mark = 1, Lone, Ideograph, Curly, Hash };

  static std::uint8_t standInFor(char32_t codePoint);
  Character classified(std::uint32_t position) const;
  bool startsComment(std::uint32_t position) const;

  std::string_view text_;
  std::uint32_t begin_;
};

}  // namespace uit::syntax
