#pragma once

#include "compiler/check/sentences.h"

namespace uit::check {

// Checks the statements of one test, hook or step into a body of the plan.
class BodyChecker {
 public:
  // `step` is the one whose body this is, if it is a step's. Its parameters are declared here.
  BodyChecker(Context& context, plan::Body& body, const DeclaredStep* step);
  ~BodyChecker() { context_.leaveBlock(); }
  BodyChecker(const BodyChecker&) = delete;
  BodyChecker& operator=(const BodyChecker&) = delete;

  void check(llvm::ArrayRef<syntax::Line> lines) { checkLines(lines, body_.statements); }
  // The condition of a `whenever`, as a Branch with no statements.
  plan::Statement checkHead(const syntax::Line& line);

 private:
  void checkLines(llvm::ArrayRef<syntax::Line> lines, std::vector<plan::Statement>& statements);
  void checkBlock(const syntax::Line& line, plan::Statement& statement, bool unreachable = false);
  plan::Statement startStatement(const syntax::Line& line, plan::Statement::Kind kind);
  std::optional<plan::Statement> checkStatement(const syntax::Line& line);
  void checkSentence(const syntax::Line& line, plan::Statement& statement);
  bool checkThroughout(const Sentence& whole, plan::Statement& statement);
  void checkCondition(const syntax::Line& line, plan::Statement& statement);
  bool checkBoolCondition(Run run, plan::Statement& statement);
  void checkCall(const Sentence& sentence, llvm::ArrayRef<Match> matches, plan::Statement& statement);
  Type checkValue(const syntax::Line& line, plan::Statement& statement, const Place* place);
  void checkAssignment(const syntax::Line& line, plan::Statement& statement);
  void checkLet(const syntax::Line& line, plan::Statement& statement);
  void checkRepeat(const syntax::Line& line, plan::Statement& statement);
  void reportMisplaced(const syntax::Line& line);
  void checkFor(const syntax::Line& line, plan::Statement& statement);
  std::size_t checkIf(llvm::ArrayRef<syntax::Line> lines, plan::Statement& statement);
  int declareVariable(Range name, Binding::Kind kind, Type type);

  Context& context_;
  plan::Body& body_;
  const DeclaredStep* step_;
};

// Whether every way through the statements ends in a `return`.
bool alwaysReturns(const std::vector<plan::Statement>& statements);

}  // namespace uit::check
