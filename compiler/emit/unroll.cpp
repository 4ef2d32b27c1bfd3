#include "compiler/emit/unroll.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/SaveAndRestore.h>
#include <uit/failure.h>

#include "compiler/plan/recording_rules.h"

namespace uit::emit {
namespace {

using plan::Expr;
using plan::ExprPtr;
using plan::Statement;

// Bounds loops that only count or build values. Each statement costs 1, and a value 1 for each 256 bytes.
constexpr std::size_t unrollingLimit = 2'000'000;

using Slots = std::vector<ExprPtr>;

[[noreturn]] void refuseToRecord(int line, std::string_view what) {
  throw Remark{Code::NotRecordable, line,
               fmt::format("a recording cannot {}: compile this test to C++, or run it as a script", what)};
}

class Unroller {
 public:
  explicit Unroller(std::vector<Remark>& remarks) : remarks_(remarks) {}

  // Gives the value of a `return`.
  ExprPtr run(const plan::Body& body, Slots slots = {}) {
    slots.resize(body.variables.size());
    return runBlock(body.statements, slots);
  }

  std::vector<Statement> unrolled;

 private:
  // Errors go to the outermost loop, which is the line to change.
  [[noreturn]] void refuseSize(int line, std::string_view limit) const {
    throw Remark{Code::Limit, outermostLoop_ != 0 ? outermostLoop_ : line,
                 fmt::format("unrolled, this test is over the limit of {} in one recording", limit)};
  }

  void spend(std::size_t effort, int line) {
    effort_ += effort;
    if (effort_ > unrollingLimit) refuseSize(line, "100,000 steps, or 2,000,000 statements,");
  }

  ExprPtr resolve(const ExprPtr& expr, const Slots& slots) {
    if (!expr || expr->kind == Expr::Variable) return expr ? slots[expr->slot] : nullptr;
    if (expr->operands.empty()) return expr;
    Expr resolved = *expr;
    for (ExprPtr& operand : resolved.operands) {
      operand = resolve(operand, slots);
      effort_ += operand->weight / 256;
      const bool decides = (expr->kind == Expr::And || expr->kind == Expr::Or) && plan::isConstant(operand) &&
                           operand->value == Value(expr->kind == Expr::Or);
      if (decides && &operand == resolved.operands.data()) return operand;
    }
    return plan::simplify(std::move(resolved));
  }

  plan::Call resolve(plan::Call call, const Slots& slots) {
    for (ExprPtr& argument : call.arguments) argument = resolve(argument, slots);
    call.within = call.within ? resolve(call.within, slots) : within_;
    return call;
  }

  static bool isLocal(const plan::Call& call) { return call.step->vocabulary->name.empty(); }

  ExprPtr valueOf(const Statement& statement, const Slots& slots) {
    if (!statement.call.step) return resolve(statement.value, slots);
    if (statement.call.step->kind == plan::Step::Check) refuseToRecord(statement.line, "branch on what the app shows");
    if (!isLocal(statement.call)) refuseToRecord(statement.line, "read a value from the app");
    return run(statement.call.step->body, resolve(statement.call, slots).arguments);
  }

  Value constantOf(const Statement& statement, const Slots& slots) {
    const ExprPtr value = valueOf(statement, slots);
    if (!plan::isConstant(value)) refuseToRecord(statement.line, "depend on a value that only a running test has");
    return value->value;
  }

  bool holds(const Statement& condition, const Slots& slots) {
    return (!condition.value && !condition.call.step) || constantOf(condition, slots).get<bool>();
  }

  void addCall(const Statement& statement, const Slots& slots) {
    if (statement.call.throughout) refuseToRecord(statement.line, "hold a check with `throughout`");
    Statement call{.kind = statement.kind,
                   .negated = statement.negated,
                   .line = statement.line,
                   .wording = resolve(statement.wording, slots),
                   .call = resolve(statement.call, slots)};
    if (call.call.within && !plan::isConstant(call.call.within))
      refuseToRecord(call.line, "have a time limit that only a running test knows");
    if (!isLocal(call.call)) {
      if (++(call.kind == Statement::Act ? acts_ : checks_) > plan::recordingStepLimit)
        refuseSize(call.line, "100,000 steps");
      unrolled.push_back(std::move(call));
      return;
    }
    // A recording cannot name the script's own steps, so their bodies stand in their place.
    const std::size_t first = unrolled.size();
    const llvm::SaveAndRestore within(within_, call.call.within);
    run(call.call.step->body, call.call.arguments);
    const bool isOneCall = unrolled.size() == first + 1 && unrolled.back().kind != Statement::Group;
    if (call.negated && !isOneCall) refuseToRecord(call.line, "put `not` before several checks at once");
    if (call.negated) unrolled.back().negated = !unrolled.back().negated;
    if (call.wording && isOneCall) unrolled.back().wording = call.wording;
  }

  ExprPtr runGroup(const Statement& group, Slots& slots) {
    const std::size_t first = unrolled.size();
    const std::size_t actsBefore = acts_;
    const bool nested = std::exchange(inGroup_, true);
    ExprPtr result = runBlock(group.body, slots);
    inGroup_ = nested;
    if (nested || acts_ - actsBefore < 2) {
      const auto same = [&](const Remark& remark) { return remark.line == group.line; };
      if (llvm::none_of(remarks_, same)) {
        remarks_.push_back({Code::Dropped, group.line,
                            nested ? "groups do not nest in a recording, so this title is dropped"
                                   : "a recording's group has two or more acts, so this title is dropped"});
      }
      return result;
    }
    Statement whole{.kind = Statement::Group, .line = group.line, .wording = resolve(group.wording, slots)};
    whole.body.assign(std::make_move_iterator(unrolled.begin() + first), std::make_move_iterator(unrolled.end()));
    unrolled.resize(first);
    unrolled.push_back(std::move(whole));
    return result;
  }

  // A list's elements may be known even where their values are not.
  std::vector<ExprPtr> elementsOf(const Statement& loop, const Slots& slots) {
    const ExprPtr list = valueOf(loop, slots);
    if (list->kind == Expr::List) return list->operands;
    const plan::Type type = list->type.isList() ? list->type.element() : plan::Type{plan::Type::Text};
    const Value values = constantOf(loop, slots);
    std::vector<ExprPtr> elements;
    for (const Value& element : values.get<List>()) elements.push_back(plan::constant(element, type));
    return elements;
  }

  ExprPtr runLoop(const Statement& loop, Slots& slots) {
    const llvm::SaveAndRestore outermost(outermostLoop_, outermostLoop_ != 0 ? outermostLoop_ : loop.line);
    const std::vector<ExprPtr> elements =
        loop.kind == Statement::For ? elementsOf(loop, slots) : std::vector<ExprPtr>();
    const Int rounds = loop.kind == Statement::Repeat ? constantOf(loop, slots).get<Int>() : std::ssize(elements);
    for (Int round = 0; loop.kind == Statement::While ? holds(loop, slots) : round < rounds; ++round) {
      spend(1, loop.line);
      if (loop.kind == Statement::For) slots[loop.slot] = elements[round];
      if (ExprPtr result = runBlock(loop.body, slots)) return result;
    }
    return nullptr;
  }

  ExprPtr runStatement(const Statement& statement, Slots& slots) {
    switch (statement.kind) {
      case Statement::Act:
      case Statement::Check:
        if (statement.call.step) {
          addCall(statement, slots);
        } else if (!holds(statement, slots)) {
          refuseToRecord(statement.line, "hold a check that is false before it runs");
        }
        return nullptr;
      case Statement::Let:
      case Statement::Assign: slots[statement.slot] = valueOf(statement, slots); return nullptr;
      case Statement::Return: return valueOf(statement, slots);
      case Statement::Group: return runGroup(statement, slots);
      case Statement::If: {
        const auto branch = llvm::find_if(statement.body, [&](const Statement& each) { return holds(each, slots); });
        return branch == statement.body.end() ? nullptr : runBlock(branch->body, slots);
      }
      default: return runLoop(statement, slots);
    }
  }

  ExprPtr runBlock(const std::vector<Statement>& statements, Slots& slots) {
    for (const Statement& statement : statements) {
      spend(1, statement.line);
      try {
        if (ExprPtr result = runStatement(statement, slots)) return result;
      } catch (const Failure& failure) {
        throw Remark{isPastLimit(failure) ? Code::Limit : Code::BadValue, statement.line, excerpt(failure.message)};
      }
    }
    return nullptr;
  }

  std::vector<Remark>& remarks_;
  std::size_t acts_ = 0;
  std::size_t checks_ = 0;
  std::size_t effort_ = 0;
  int outermostLoop_ = 0;
  bool inGroup_ = false;
  // The time limit of the script's own step that is being unrolled.
  ExprPtr within_;
};

}  // namespace

std::vector<Statement> unroll(const plan::Script& script, const plan::Test& test, std::vector<Remark>& remarks) {
  for (const char* tag : {"skip", "fails"}) {
    if (test.hasTag(tag)) refuseToRecord(test.line, fmt::format("be tagged @{}", tag));
  }
  if (!script.beforeAll.statements.empty()) refuseToRecord(script.beforeAllLine, "have a `before all`");
  if (!script.whenevers.empty()) refuseToRecord(script.whenevers[0].condition.line, "have a `whenever`");
  if (!script.afterEach.statements.empty()) refuseToRecord(script.afterEachLine, "have an `after each`");
  if (script.appLine != 0)
    remarks.push_back(
        {Code::Dropped, script.appLine, "a recording does not name its app: give it after -- or in uit.toml"});
  if (!test.tags.empty())
    remarks.push_back({Code::Dropped, test.line,
                       fmt::format("a recording has no tags, so it drops @{}", fmt::join(test.tags, " @"))});
  Unroller unroller(remarks);
  unroller.run(script.beforeEach);
  unroller.run(test.body);
  if (unroller.unrolled.empty()) refuseToRecord(test.line, "be empty");
  return std::move(unroller.unrolled);
}

}  // namespace uit::emit
