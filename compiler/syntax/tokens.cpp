#include "compiler/syntax/tokens.h"

#include "compiler/syntax/node_builder.h"
#include "compiler/syntax/tree.h"

namespace uit::syntax {

Tokens::Tokens(const SourceFile& file, Range range, std::vector<Range>& comments)
    : scanner_(file, range), comments_(comments) {
  fetch();
}

bool Tokens::isTooDeep() const { return openers_.size() > nestingLimit; }

void Tokens::track(const antlr4::Token& consumed) {
  UitLexer& lexer = scanner_.lexer();
  switch (consumed.getType()) {
    case UitLexer::NEWLINE:
      openers_.clear();
      lexer.modeStack.clear();
      lexer.setMode(UitLexer::DEFAULT_MODE);
      break;
    case UitLexer::TEXT_OPEN:
    case UitLexer::BRACE_OPEN:
    case UitLexer::PARAMETER_OPEN:
    case UitLexer::BRACKET_OPEN:
    case UitLexer::PAREN_OPEN: openers_.push_back({consumed.getType(), rangeOf(consumed)}); break;
    case UitLexer::PARAMETER_CLOSE:
      if (!lexer.modeStack.empty()) lexer.popMode();
      [[fallthrough]];
    case UitLexer::TEXT_CLOSE:
    case UitLexer::BRACE_CLOSE:
    case UitLexer::BRACKET_CLOSE:
    case UitLexer::PAREN_CLOSE:
      if (!openers_.empty()) openers_.pop_back();
      break;
    default: break;
  }
}

void Tokens::fetch() {
  Lexeme lexeme = scanner_.next();
  for (; lexeme.type == UitLexer::COMMENT; lexeme = scanner_.next()) comments_.push_back(lexeme.range);
  // No rule takes this token, so the parser goes no deeper.
  if (isTooDeep() && lexeme.type != UitLexer::NEWLINE && lexeme.type != EOF) lexeme.type = UitLexer::UNEXPECTED;
  next_->setType(lexeme.type);
  next_->setStartIndex(lexeme.range.begin);
  next_->setStopIndex(std::size_t{lexeme.range.end} - 1);
}

void Tokens::consume() {
  std::swap(previous_, next_);
  track(*previous_);
  fetch();
}

}  // namespace uit::syntax
