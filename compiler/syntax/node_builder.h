// The base of the generated parser, whose actions call these to build nodes. No ANTLR parse tree is made.
#pragma once

#include <antlr4-runtime.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/Allocator.h>

#include "compiler/syntax/node.h"
#include "compiler/syntax/rule_contexts.h"
#include "compiler/syntax/tokens.h"

namespace uit::syntax {

class NodeBuilder : public antlr4::Parser {
 public:
  explicit NodeBuilder(antlr4::TokenStream* input) : Parser(input), _input(static_cast<Tokens*>(input)) {}

  void buildInto(llvm::BumpPtrAllocator& arena, std::string_view text);
  // The line's atoms. After a syntax error, those that were complete before it.
  Atoms finishLine();

 protected:
  // The generated rules find these in place of ANTLR's, whose virtual calls and casts cost more than the rule.
  Tokens* const _input;   // NOLINT(readability-identifier-naming)
  RuleContexts _tracker;  // NOLINT(readability-identifier-naming)
  antlr4::Token* consume() final {
    _input->consume();
    return nullptr;
  }
  antlr4::Token* match(std::size_t type) final {
    return _input->next().type == type ? consume() : _errHandler->recoverInline(this);
  }
  void exitRule() { _ctx = static_cast<antlr4::ParserRuleContext*>(_ctx->parent); }
  template <class Function>
  static auto finally(Function function) {
    return llvm::make_scope_exit(std::move(function));
  }

  void leaf(Node::Kind kind);
  void parameterName();
  void open();
  void close(Node::Kind kind);
  void collapse(Node::Kind kind);

 private:
  struct Opening {
    std::size_t firstNode;
    std::uint32_t offset;
  };

  Atoms takeFrom(std::size_t firstNode);

  llvm::BumpPtrAllocator* arena_ = nullptr;
  std::string_view text_;
  llvm::SmallVector<Node, 32> nodes_;
  llvm::SmallVector<Opening, 16> openings_;
};

}  // namespace uit::syntax
