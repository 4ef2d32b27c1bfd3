// The parser's input. It holds two tokens at a time, so a large file costs no memory here, and it keeps track of what
// is open on the line: that bounds the parser's recursion, and lets an error name the bracket that has no partner.
#pragma once

#include <CommonToken.h>
#include <TokenStream.h>
#include <llvm/ADT/ArrayRef.h>

#include <vector>

#include "compiler/syntax/scanner.h"

namespace uit::syntax {

class Tokens final : public antlr4::TokenStream {
 public:
  Tokens(const SourceFile& file, std::vector<Range>& comments) : file_(file), scanner_(file, {}), comments_(comments) {}

  void start(Range range);

  const Lexeme& previous() const { return previous_; }
  const Lexeme& next() const { return next_; }
  // The brackets and quotes that are open on the next token's line, outermost first.
  llvm::ArrayRef<Lexeme> openers() const { return openers_; }

  // The grammar never looks further ahead than one token. cmake/Antlr.cmake fails the build if it would.
  std::size_t LA(ssize_t /*ahead*/) override { return next_.type; }
  void consume() override;

  // Only ANTLR's parse trees, messages and backtracking would read these.
  antlr4::Token* LT(ssize_t /*ahead*/) override { return get(0); }
  antlr4::Token* get(std::size_t /*index*/) const override { return &placeholder_; }
  antlr4::TokenSource* getTokenSource() const override { return nullptr; }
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
  void track(const Lexeme& consumed);
  void fetch();

  const SourceFile& file_;
  Scanner scanner_;
  std::vector<Range>& comments_;
  llvm::SmallVector<Lexeme, 4> openers_;
  Lexeme previous_{};
  Lexeme next_{};
  mutable antlr4::CommonToken placeholder_{antlr4::Token::INVALID_TYPE};
};

}  // namespace uit::syntax
