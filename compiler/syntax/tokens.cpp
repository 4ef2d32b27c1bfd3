#include "compiler/syntax/tokens.h"

#include <UitParser.h>

#include "compiler/syntax/tree.h"

namespace uit::syntax {

void Tokens::start(Range range) {
  scanner_ = Scanner(file_, range);
  openers_.clear();
  fetch();
}

void Tokens::track(const Lexeme& consumed) {
  switch (consumed.type) {
    case UitParser::NEWLINE:
      openers_.clear();
      scanner_.popAllModes();
      break;
    case UitParser::TEXT_OPEN:
    case UitParser::BRACE_OPEN:
    case UitParser::PARAMETER_OPEN:
    case UitParser::BRACKET_OPEN:
    case UitParser::PAREN_OPEN: openers_.push_back(consumed); break;
    case UitParser::PARAMETER_CLOSE: scanner_.popMode(); [[fallthrough]];
    case UitParser::TEXT_CLOSE:
    case UitParser::BRACE_CLOSE:
    case UitParser::BRACKET_CLOSE:
    case UitParser::PAREN_CLOSE:
      if (!openers_.empty()) openers_.pop_back();
      break;
    default: break;
  }
}

void Tokens::fetch() {
  for (next_ = scanner_.next(); next_.type == UitParser::COMMENT; next_ = scanner_.next())
    comments_.push_back(next_.range);
  // No rule takes this token, so the parser goes no deeper.
  if (openers_.size() > nestingLimit && next_.type != UitParser::NEWLINE && next_.type != EOF)
    next_.type = UitParser::UNEXPECTED;
}

void Tokens::consume() {
  previous_ = next_;
  track(previous_);
  fetch();
}

}  // namespace uit::syntax
