// Holds the context that each generated rule makes, in place of ANTLR's tracker, which allocates each by itself.
#pragma once

#include <ParserRuleContext.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/Support/Allocator.h>

namespace uit::syntax {

class RuleContexts {
 public:
  ~RuleContexts() { reset(); }

  template <class Context, class... Arguments>
  Context* createInstance(Arguments... arguments) {
    auto* context = new (arena_.Allocate<Context>()) Context(arguments...);
    contexts_.push_back(context);
    return context;
  }

  void reset() {
    for (antlr4::ParserRuleContext* context : contexts_) context->~ParserRuleContext();
    contexts_.clear();
    arena_.Reset();
  }

 private:
  llvm::BumpPtrAllocator arena_;
  llvm::SmallVector<antlr4::ParserRuleContext*, 32> contexts_;
};

}  // namespace uit::syntax
