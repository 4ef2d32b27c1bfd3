// The parser's input. It holds two tokens at a time, so a large file costs no memory here, and it keeps track of what
// is open on the line: that bounds the parser's recursion, and lets an error name the bracket that has no partner.
#pragma once

#include <vector>

#include "compiler/syntax/scanner.h"

namespace uit::syntax {

class Tokens : public antlr4::TokenStream {
 public:
  struct Opener {
    std::size_t type;
    Range range;
  };

  Tokens(const SourceFile& file, Range range, std::vector<Range>& comments);

  // Of the line that holds the next token. The outermost is first.
  const std::vector<Opener>& openers() const { return openers_; }
  bool isTooDeep() const;

  // The grammar never looks further ahead than one.
  antlr4::Token* LT(ssize_t ahead) override { return ahead < 0 ? previous_ : next_; }
  std::size_t LA(ssize_t ahead) override { return (ahead < 0 ? previous_ : next_)->getType(); }
  void consume() override;
  antlr4::TokenSource* getTokenSource() const override { return &const_cast<Scanner&>(scanner_).lexer(); }

  // Only what goes back in the input would use these.
  antlr4::Token* get(std::size_t /*index*/) const override { return next_; }
  ssize_t mark() override { return 0; }
  void release(ssize_t /*marker*/) override {}
  std::size_t index() override { return 0; }
  void seek(std::size_t /*index*/) override {}
  std::size_t size() override { return 0; }
  std::string getSourceName() const override { return {}; }
  std::string getText() override { return {}; }
  std::string getText(const antlr4::misc::Interval& /*interval*/) override { return {}; }
  std::string getText(antlr4::RuleContext* /*context*/) override { return {}; }
  std::string getText(antlr4::Token* /*start*/, antlr4::Token* /*stop*/) override { return {}; }

 private:
  void track(const antlr4::Token& consumed);
  void fetch();

  Scanner scanner_;
  std::vector<Range>& comments_;
  std::vector<Opener> openers_;
  antlr4::CommonToken slots_[2]{antlr4::CommonToken(UitLexer::NEWLINE), antlr4::CommonToken(UitLexer::NEWLINE)};
  antlr4::CommonToken* previous_ = &slots_[0];
  antlr4::CommonToken* next_ = &slots_[1];
};

}  // namespace uit::syntax
