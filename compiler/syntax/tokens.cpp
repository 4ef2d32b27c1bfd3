#include "compiler/syntax/tokens.h"

#include "compiler/syntax/node_builder.h"
#include "compiler/syntax/tree.h"

namespace uit::syntax {
namespace {

using antlr4::dfa::DFA;
using antlr4::dfa::DFAState;

// ANTLR's lexer shares one table among all threads and takes a lock for each character. This one has a table for each
// thread, and takes none.
class ThreadLexerSimulator : public antlr4::atn::LexerATNSimulator {
 public:
  explicit ThreadLexerSimulator(UitLexer& lexer) : LexerATNSimulator(&lexer, lexer.getATN(), table(lexer), cache()) {}

 protected:
  DFAState* getExistingTargetState(DFAState* state, std::size_t character) override {
    const auto edge = state->edges.find(character);
    return edge == state->edges.end() ? nullptr : edge->second;
  }

 private:
  static std::vector<DFA>& table(UitLexer& lexer) {
    thread_local std::vector<DFA> modes;
    const antlr4::atn::ATN& atn = lexer.getATN();
    modes.reserve(atn.modeToStartState.size());
    while (modes.size() < atn.modeToStartState.size())
      modes.emplace_back(atn.getDecisionState(modes.size()), modes.size());
    return modes;
  }

  static antlr4::atn::PredictionContextCache& cache() {
    thread_local antlr4::atn::PredictionContextCache contexts;
    return contexts;
  }
};

}  // namespace

Tokens::Tokens(const SourceFile& file, Range range, std::vector<Range>& comments)
    : characters_(file, range), lexer_(&characters_), comments_(comments) {
  lexer_.removeErrorListeners();
  lexer_.setInterpreter(new ThreadLexerSimulator(lexer_));
  fetch();
}

bool Tokens::isTooDeep() const { return openers_.size() > nestingLimit; }

void Tokens::track(const antlr4::Token& consumed) {
  switch (consumed.getType()) {
    case UitLexer::NEWLINE:
      openers_.clear();
      lexer_.modeStack.clear();
      lexer_.setMode(UitLexer::DEFAULT_MODE);
      break;
    case UitLexer::TEXT_OPEN:
    case UitLexer::BRACE_OPEN:
    case UitLexer::PARAMETER_OPEN:
    case UitLexer::BRACKET_OPEN:
    case UitLexer::PAREN_OPEN: openers_.push_back({consumed.getType(), rangeOf(consumed)}); break;
    case UitLexer::PARAMETER_CLOSE:
      if (!lexer_.modeStack.empty()) lexer_.popMode();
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
  for (next_ = lexer_.nextToken(); next_->getType() == UitLexer::COMMENT; next_ = lexer_.nextToken()) {
    comments_.push_back(rangeOf(*next_));
  }
  // No rule takes this token, so the parser goes no deeper.
  if (isTooDeep() && next_->getType() != UitLexer::NEWLINE && next_->getType() != EOF) {
    static_cast<antlr4::WritableToken&>(*next_).setType(UitLexer::UNEXPECTED);
  }
}

void Tokens::consume() {
  previous_ = std::move(next_);
  track(*previous_);
  fetch();
}

}  // namespace uit::syntax
