// The base of the generated parser, whose actions call these to build nodes. No ANTLR parse tree is made.
#pragma once

#include <antlr4-runtime.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/Allocator.h>

#include <vector>

#include "compiler/syntax/node.h"

namespace uit::syntax {

class NodeBuilder : public antlr4::Parser {
 public:
  explicit NodeBuilder(antlr4::TokenStream* input) : Parser(input) {}

  void buildInto(llvm::BumpPtrAllocator& arena, std::string_view text);
  // The line's atoms. After a syntax error, those that were complete before it.
  Atoms finishLine();

 protected:
  // The generated rules find these in place of ANTLR's, whose dynamic_cast and std::function cost more than the rule.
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
  std::vector<Node> nodes_;
  std::vector<Opening> openings_;
};

inline Range rangeOf(const antlr4::Token& token) {
  return {static_cast<std::uint32_t>(token.getStartIndex()), static_cast<std::uint32_t>(token.getStopIndex() + 1)};
}

}  // namespace uit::syntax
