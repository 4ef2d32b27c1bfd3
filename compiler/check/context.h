// The place in a file where values and sentences are being checked, and the names that are visible there.
#pragma once

#include "compiler/check/unit.h"

namespace uit::check {

using plan::Expr;
using plan::ExprPtr;
using plan::Type;
using syntax::Atoms;
using syntax::Node;

class Context {
 public:
  explicit Context(Unit& unit) : unit(unit), diagnostics(unit.diagnostics), file(unit.file()) {}

  std::string_view text(Range range) const { return file.text(range); }
  std::string quote(Range range) const { return excerpt(file.text(range)); }
  std::string nameAt(Range range) const;

  // Reports a name that is unknown.
  ExprPtr valueOf(Range name);
  const Binding* find(std::string_view name) const;
  void reportUnknown(Range name);
  // Reports a name that the innermost block already has.
  void declare(Range name, Binding::Kind kind, ExprPtr value);
  // Records that the name at this range is the binding's.
  void annotate(Range name, const Binding& binding, bool assigns = false);
  void enterBlock() { blockStarts_.push_back(locals_.size()); }
  void leaveBlock();
  int depth() const { return static_cast<int>(blockStarts_.size()); }

  // Works out what is constant. Gives mistake() if an operand is one, or with an error if that fails.
  ExprPtr build(Range range, Expr expr);
  ExprPtr apply(Range range, plan::Operation operation, Type type, std::vector<ExprPtr> operands);

  Unit& unit;
  Diagnostics& diagnostics;
  const SourceFile& file;
  // An error elsewhere in the file that what is being checked depends on.
  Problem inherited;
  // Whether a constant condition keeps this code from running: `{10 / n}` under `if {n != 0}` is no mistake.
  bool unreachable = false;
  // Whether this is a `match` clause, where a `*` in quotes matches anything.
  bool inPattern = false;
  std::vector<CallSite> calls;

 private:
  // The bindings of each local name, innermost last, each with the depth of its block.
  llvm::StringMap<llvm::SmallVector<std::pair<Binding, int>, 1>> visible_;
  // The local names in the order of their declaration, and where among them each open block starts.
  llvm::SmallVector<std::string, 4> locals_;
  llvm::SmallVector<std::size_t> blockStarts_;
};

// The value of something whose error has been reported.
ExprPtr mistake();
inline bool isMistake(const ExprPtr& expr) { return expr->type.isError(); }
// The value of the variable in this slot of the body.
ExprPtr variableAt(int slot, Type type);
// Reports a name that an expression could not spell.
bool expectName(Context& context, Range name);

}  // namespace uit::check
