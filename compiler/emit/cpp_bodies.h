// Statements as C++ that makes the same calls on uit::Client as the player does.
#pragma once

#include "compiler/plan/plan.h"

namespace uit::emit {

// Generated source, in which each line can be said to come from a line of a script.
class CppWriter {
 public:
  // `file` is the script or vocabulary.
  explicit CppWriter(const std::string& file);

  void write(std::string_view code);
  void writeAt(int line, int depth, std::string_view code);
  const std::string& code() const { return code_; }

 private:
  std::string file_;
  std::string code_;
  // The line that the C++ compiler takes the next one for. 0 before the first #line.
  int nextLine_ = 0;
};

// `step` is the one whose body this is, or null for a test or a hook.
void writeBody(CppWriter& out, const plan::Body& body, const plan::Step* step, int depth);
// An expression with no variables.
std::string cppExpression(const plan::Expr& expr);
// A call of the step's typed function, with the code of each argument.
std::string cppCall(const plan::Step& step, const std::vector<std::string>& arguments, std::string_view ui = "ui");

}  // namespace uit::emit
