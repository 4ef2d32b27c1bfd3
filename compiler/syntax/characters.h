// The lexer's view of UTF-8 text: positions are byte offsets, and each character reads as an ASCII stand-in for its
// class. grammar/UitLexer.g4 lists them.
#pragma once

#include <CharStream.h>

#include "compiler/source/source_file.h"

namespace uit::syntax {

class Characters final : public antlr4::CharStream {
 public:
  Characters(const SourceFile& file, Range range)
      : text_(file.text().substr(0, range.end)), begin_(range.begin), position_(range.begin) {}

  std::size_t LA(ssize_t ahead) override;
  void consume() override;
  std::size_t index() override { return position_; }
  void seek(std::size_t index) override { position_ = index; }
  std::size_t size() override { return text_.size(); }
  ssize_t mark() override { return -1; }
  void release(ssize_t /*marker*/) override {}
  std::string getSourceName() const override { return {}; }
  std::string getText(const antlr4::misc::Interval& /*interval*/) override { return {}; }
  std::string toString() const override { return {}; }

 private:
  std::size_t standIn(std::size_t position) const;
  bool startsComment() const;

  std::string_view text_;
  std::size_t begin_;
  std::size_t position_;
};

}  // namespace uit::syntax
