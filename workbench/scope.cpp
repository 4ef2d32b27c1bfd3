#include "workbench/scope.h"

#include <llvm/ADT/STLExtras.h>

#include "runtime/client/session.h"

namespace uit::workbench {
namespace {

using plan::Statement;

// Adds the slots that are declared on the way to the statement. False if it is not among these.
bool findVisibleSlots(const std::vector<Statement>& statements, const Statement* wanted, std::vector<int>& slots) {
  const std::size_t outerCount = slots.size();
  for (const Statement& statement : statements) {
    if (&statement == wanted) return true;
    if (statement.kind == Statement::For) slots.push_back(statement.slot);
    if (findVisibleSlots(statement.body, wanted, slots)) return true;
    if (statement.kind == Statement::For) slots.pop_back();
    // The compiler passes a read's result through a variable of its own, on the same line.
    const bool isCompilersOwn = &statement != &statements.back() && (&statement + 1)->line == statement.line;
    if (statement.kind == Statement::Let && !isCompilersOwn) slots.push_back(statement.slot);
  }
  slots.resize(outerCount);
  return false;
}

std::vector<int> visibleSlots(const Activation& activation) {
  std::vector<int> slots;
  for (int slot = 0; activation.step && slot < std::ssize(activation.step->parameters); ++slot) slots.push_back(slot);
  if (activation.statement) {
    findVisibleSlots(activation.body.statements, activation.statement, slots);
    return slots;
  }
  // The body has run to its end.
  for (const Statement& statement : activation.body.statements) {
    if (statement.kind == Statement::Let) slots.push_back(statement.slot);
  }
  return slots;
}

std::shared_ptr<const check::Unit> unitHolding(const plan::Step* step, const plan::Script& script) {
  const std::shared_ptr<const check::Unit> own = check::unitOf(script);
  const check::Unit* other =
      step && step->vocabulary != script.own ? own->library.find(step->vocabulary->name) : nullptr;
  return {own, other ? other : own.get()};
}

std::string nameOf(const Activation& activation, const plan::Script& script, const plan::Test& test) {
  if (activation.step) return plan::spellSentence(*activation.step);
  if (&activation.body == &test.body) return "test " + spellText(test.title);
  for (const plan::Whenever& whenever : script.whenevers) {
    if (&activation.body == &whenever.body) return whenever.condition.text;
  }
  if (&activation.body == &script.beforeAll) return "before all";
  if (&activation.body == &script.beforeEach) return "before each";
  return &activation.body == &script.afterEach ? "after each" : "whenever";
}

StackFrame frameOf(const Activation& activation, const plan::Script& script, const plan::Test& test) {
  Scope scope{unitHolding(activation.step, script), folderOf(activation.file)};
  if (&activation.body == &test.body) {
    for (const check::Local& column : check::columnsOf(script, test)) scope.variables.push_back({column});
  }
  for (const int slot : visibleSlots(activation)) {
    const plan::Variable& variable = activation.body.variables[slot];
    llvm::erase_if(scope.variables, [&](const Variable& hidden) { return hidden.name == variable.name; });
    scope.variables.push_back({{variable.name, variable.type}, activation.slots[slot], slot});
  }
  const std::vector<Statement>& statements = activation.body.statements;
  const int line = activation.statement ? activation.statement->line
                   : statements.empty() ? test.line
                                        : statements.back().line;
  return {nameOf(activation, script, test), activation.file, line, std::move(scope)};
}

}  // namespace

std::vector<StackFrame> stackOf(const Activation& innermost, const plan::Script& script, const plan::Test& test) {
  std::vector<StackFrame> stack;
  for (const Activation* each = &innermost; each; each = each->caller) stack.push_back(frameOf(*each, script, test));
  return stack;
}

void writeBack(const Scope& scope, Activation& activation) {
  for (const Variable& variable : scope.variables) {
    if (variable.slot) activation.slots[*variable.slot] = variable.value;
  }
}

void FailureWatcher::playsOn(Client& ui) {
  stack_.clear();
  session_ = &ui.session();
  session_->onFailure = [this](const TestFailure& failure) { failed(failure, stackAtFailure()); };
}

void FailureWatcher::reached(Activation& /*activation*/) { unwinding_.reset(); }

void FailureWatcher::left(Activation& activation, const Failure* failure) {
  if (failure && unwinding_ != failure->message) {
    stack_ = stackOf(activation, script_, test_);
    unwinding_ = failure->message;
  } else if (!failure && !activation.caller && !activation.body.statements.empty()) {
    activation.statement = nullptr;
    stack_ = stackOf(activation, script_, test_);
  }
}

std::vector<StackFrame> FailureWatcher::stackAtFailure() const {
  return stack_.empty() ? stackOf({test_.body, script_.file, nullptr, std::vector<Value>(test_.body.variables.size())},
                                  script_, test_)
                        : stack_;
}

}  // namespace uit::workbench
