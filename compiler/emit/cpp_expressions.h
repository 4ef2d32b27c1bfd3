// Expressions as typed C++. What C++ would work out differently, such as an overflow, goes through <uit/expressions.h>.
#pragma once

#include <map>
#include <set>

#include "compiler/emit/cpp_text.h"

namespace uit::emit {

// The constants that a file's code can call by their names: its own, and those of the vocabularies that it uses.
class NamedConstants {
 public:
  NamedConstants() = default;
  explicit NamedConstants(const plan::Vocabulary& own);

  // Null for a value that has no name.
  const std::string* use(const plan::Expr& value);
  // `constant` has its C++ name.
  bool wasUsed(const plan::Vocabulary& vocabulary, const plan::Constant& constant) const;

 private:
  std::map<const plan::Expr*, std::string> names_;
  std::set<std::string> used_;
};

class ExpressionWriter {
 public:
  // `variables` has the C++ of each slot.
  explicit ExpressionWriter(NamedConstants& constants, std::vector<std::string> variables = {})
      : constants_(constants), variables_(std::move(variables)) {}

  Cpp operator()(const plan::Expr& expr);
  // For a member of a step's arguments, which converts to `any` by itself.
  Cpp argument(const plan::Expr& expr);
  const std::string& variable(int slot) const { return variables_[slot]; }
  // A call on the client, or the client itself. Code takes it from here, so that an unused parameter is known.
  std::string ui(std::string_view member = "");
  bool usesUi() const { return usesUi_; }

 private:
  std::vector<Cpp> all(const std::vector<plan::ExprPtr>& operands);
  Cpp bracketed(const plan::Expr& operand);
  Cpp logic(const plan::Expr& expr);
  Cpp comparison(const plan::Expr& expr);
  Cpp conversion(const plan::Expr& expr);
  Cpp joined(const std::vector<plan::ExprPtr>& operands);
  Cpp target(const plan::Expr& expr);
  Cpp applied(const plan::Expr& expr);

  NamedConstants& constants_;
  std::vector<std::string> variables_;
  bool usesUi_ = false;
};

// Whether some values leave the expression with no answer, as in a division. The limit of a value's size does not
// count.
bool mayFail(const plan::Expr& expr);
// An expression with no variables, and no constant by its name.
Cpp cppExpression(const plan::Expr& expr);

}  // namespace uit::emit
