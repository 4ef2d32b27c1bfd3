#include "compiler/emit/cpp_bodies.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace uit::emit {
namespace {

using plan::Expr;
using plan::Statement;
using plan::Type;

// Those that the statement itself works out, without the ones in its block.
std::vector<const Expr*> expressionsOf(const Statement& statement) {
  std::vector<const Expr*> expressions{statement.wording.get(), statement.value.get(), statement.call.within.get(),
                                       statement.call.throughout.get()};
  for (const plan::ExprPtr& argument : statement.call.arguments) expressions.push_back(argument.get());
  std::erase(expressions, nullptr);
  return expressions;
}

bool expressionsMayFail(const Statement& statement) {
  return llvm::any_of(expressionsOf(statement), [](const Expr* expr) { return mayFail(*expr); });
}

bool hasChangingWording(const Statement& statement) {
  return statement.wording && !plan::isConstant(statement.wording);
}

// The variables of a body, and what its statements do with them.
class Variables {
 public:
  Variables(const plan::Body& body, std::size_t parameterCount) {
    for (const plan::Variable& variable : body.variables) {
      const std::string name = cppName(variable.name);
      names.push_back(names.size() < parameterCount ? "args." + name : newName(name));
    }
    findUses(body.statements);
  }

  // A name that nothing else in the body has.
  std::string newName(const std::string& wanted) {
    std::string name = wanted;
    for (int& count = lastSuffix_[wanted]; !taken_.insert(name).second;)
      name = fmt::format("{}{}", wanted, ++count + 1);
    return name;
  }

  std::vector<std::string> names;
  std::set<int> read;
  std::set<int> assigned;

 private:
  void findUses(const std::vector<Statement>& statements) {
    for (const Statement& statement : statements) {
      for (const Expr* expr : expressionsOf(statement)) read.merge(plan::variablesIn(*expr));
      if (statement.kind == Statement::Assign) assigned.insert(statement.slot);
      findUses(statement.body);
    }
  }

  std::set<std::string> taken_;
  std::map<std::string, int> lastSuffix_;
};

// A statement opens a step, which is what gives a failure its line, only if it can fail.
class BodyWriter {
 public:
  BodyWriter(const plan::Body& body, const plan::Step* step, NamedConstants& constants)
      : body_(body),
        parameterCount_(step ? step->parameters.size() : 0),
        variables_(body, parameterCount_),
        code_(constants, variables_.names) {}

  CppBody write() {
    writeBlock(body_.statements);
    const bool readsParameter = !variables_.read.empty() && std::cmp_less(*variables_.read.begin(), parameterCount_);
    return {std::move(lines_), code_.usesUi(), readsParameter};
  }

  // The condition of a `whenever`, as a lambda. The client opens its step.
  Cpp askOf(const Statement& condition) {
    std::vector<Cpp> statements;
    if (condition.value) {
      statements.push_back("return " + code_(*condition.value));
    } else if (condition.negated) {
      statements.push_back("return " + conditionOf(condition));
    } else {
      for (const Cpp& addition : additionsOf(condition)) statements.push_back(code_.ui() + addition);
      statements.push_back("return " + callOf(condition, code_.ui()));
    }
    return Cpp::lambda(fmt::format("[](uit::Observer&{}) -> uit::Verdict", code_.usesUi() ? " ui" : ""), statements);
  }

 private:
  void add(const Cpp& code) { lines_.push_back({std::exchange(placeOfNextLine_, 0), depth_, code}); }

  Cpp placeOf(const Statement& statement) {
    placeOfNextLine_ = statement.line;
    return Cpp::place(statement.text);
  }

  Cpp lineOf(const Statement& statement) { return "uit::Line(" + placeOf(statement) + ")"; }

  // The calls that give a running step its wording, its times and its `directly`.
  std::vector<Cpp> additionsOf(const Statement& statement) {
    const plan::Call& call = statement.call;
    std::vector<Cpp> additions;
    if (hasChangingWording(statement)) additions.push_back(Cpp::call(".say", {code_(*statement.wording)}));
    if (call.within) additions.push_back(Cpp::call(".within", {code_(*call.within)}));
    if (call.throughout) additions.push_back(Cpp::call(".throughout", {code_(*call.throughout)}));
    if (call.directly) additions.emplace_back(".directly()");
    return additions;
  }

  // A step that lasts to the end of the C++ expression.
  Cpp openStep(const Statement& statement) {
    Cpp step = code_.ui("at(") + placeOf(statement) + ")";
    for (const Cpp& addition : additionsOf(statement)) step = Cpp::chain(step, addition);
    return step;
  }

  // `ui.function(line, [&] { …; last; })`.
  Cpp withLambda(const std::string& function, const Statement& statement, const Cpp& last) {
    std::vector<Cpp> statements;
    for (const Cpp& addition : additionsOf(statement)) statements.push_back(code_.ui() + addition);
    statements.push_back(last);
    return Cpp::call(code_.ui(function), {lineOf(statement), Cpp::lambda("[&]", statements)});
  }

  Cpp callOf(const Statement& statement, Cpp ui) {
    std::vector<std::optional<Cpp>> arguments;
    for (const auto& [parameter, argument] : llvm::zip(statement.call.step->parameters, statement.call.arguments)) {
      const bool isInStruct = argument == parameter.fallback && plan::isConstant(argument);
      arguments.push_back(isInStruct ? std::nullopt : std::optional(code_.argument(*argument)));
    }
    return cppCall(*statement.call.step, std::move(ui), arguments);
  }

  // C++ may work out a call's arguments before its `ui.at()`. So those that can fail stand in a lambda.
  Cpp actOf(const Statement& act) {
    return expressionsMayFail(act) ? withLambda("step", act, callOf(act, code_.ui())) : callOf(act, openStep(act));
  }

  Cpp valueOf(const Statement& statement) {
    if (statement.call.step) {
      if (!expressionsMayFail(statement)) return callOf(statement, openStep(statement));
      return withLambda("valueOf<" + cppType(statement.call.step->result) + ">", statement,
                        "return " + callOf(statement, code_.ui()));
    }
    const Expr& value = *statement.value;
    // Assignments in a loop are how a value grows past its limit.
    const bool mayGrow = statement.kind == Statement::Assign && !value.operands.empty() && !isScalar(value.type);
    if (!expressionsMayFail(statement) && !mayGrow && !hasChangingWording(statement)) return code_(value);
    return Cpp::chain(openStep(statement), Cpp::call(".value", {code_(value)}));
  }

  Cpp conditionOf(const Statement& statement) {
    if (statement.value) return valueOf(statement);
    return (statement.negated ? "!" : "") + withLambda("holds", statement, "return " + callOf(statement, code_.ui()));
  }

  Cpp requirementOf(const Statement& check) {
    std::vector<Cpp> shown;
    for (const int slot : plan::variablesIn(*check.value))
      shown.push_back(Cpp::list("{", {Cpp::string(body_.variables[slot].name), code_.variable(slot)}, "}"));
    std::vector<Cpp> arguments{code_(*check.value)};
    if (!shown.empty()) arguments.push_back(Cpp::list("{", std::move(shown), "}"));
    return Cpp::chain(openStep(check), Cpp::call(".require", std::move(arguments)));
  }

  Cpp checkOf(const Statement& check) {
    if (check.value) return requirementOf(check);
    // A `code` check asks only once by itself.
    const bool waitsByItself = !check.negated && !check.call.step->isCode && !check.call.throughout;
    if (waitsByItself && !expressionsMayFail(check)) return Cpp::chain(callOf(check, openStep(check)), ".orThrow()");
    return withLambda(check.negated ? "checkNot" : "check", check, "return " + callOf(check, code_.ui()));
  }

  // A Let or an Assign. A variable that nothing reads is left out, as a compiler would warn of it.
  Cpp storeOf(const Statement& statement) {
    const Cpp value = valueOf(statement);
    if (!variables_.read.contains(statement.slot))
      return statement.call.step ? value : Cpp::call("static_cast<void>", {value});
    const std::string& name = code_.variable(statement.slot);
    if (statement.kind == Statement::Assign) return Cpp::spaced(name + " =", value);
    const bool spellsItsType = statement.value && statement.value->type.isList() &&
                               (plan::isConstant(statement.value) || statement.value->kind == Expr::List);
    return Cpp::spaced(fmt::format("{}{} {} =", variables_.assigned.contains(statement.slot) ? "" : "const ",
                                   spellsItsType ? "auto" : cppType(body_.variables[statement.slot].type), name),
                       value);
  }

  void writeIf(const Statement& statement) {
    for (const Statement& branch : statement.body) {
      const bool isElse = !branch.value && !branch.call.step;
      const char* lead = &branch == statement.body.data() ? "if (" : "} else if (";
      add(isElse ? "} else {" : lead + conditionOf(branch) + ") {");
      writeInnerBlock(branch.body);
    }
    add("}");
  }

  // The count of a `repeat`, or the list of a `for`.
  Cpp roundsOf(const Statement& loop) {
    const Expr& rounds = *loop.value;
    const bool surelyRuns = plan::isConstant(loop.value) && rounds.value != Value(0) && rounds.value != Value(List());
    const bool isWatched = body_.isTest && !surelyRuns;
    // Not `ui.at()`: since C++23 a temporary in the head of a `for` lasts through the loop.
    if (expressionsMayFail(loop) || hasChangingWording(loop)) {
      const Cpp value = isWatched ? Cpp::call(code_.ui("rounds"), {code_(rounds)}) : code_(rounds);
      return withLambda("valueOf<" + cppType(rounds.type) + ">", loop, "return " + value);
    }
    if (isWatched) return Cpp::call(code_.ui("rounds"), {lineOf(loop), code_(rounds)});
    const bool mayChange =
        loop.kind == Statement::For && rounds.kind == Expr::Variable && variables_.assigned.contains(rounds.slot);
    return mayChange ? Cpp::call(cppType(rounds.type), {code_(rounds)}) : code_(rounds);
  }

  Cpp headOf(const Statement& loop) {
    if (loop.kind == Statement::While) return "while (" + conditionOf(loop) + ") {";
    if (loop.kind == Statement::For && variables_.read.contains(loop.slot)) {
      const Type& type = body_.variables[loop.slot].type;
      const std::string head =
          fmt::format("for (const {}{} {} :", cppType(type), isScalar(type) ? "" : "&", code_.variable(loop.slot));
      return Cpp::spaced(head, roundsOf(loop) + ") {");
    }
    const Cpp count = loop.kind == Statement::For ? Cpp::call("uit::length", {roundsOf(loop)}) : roundsOf(loop);
    const std::string left = variables_.newName("left");
    return Cpp::spaced(Cpp::spaced("for (uit::Int " + left + " =", count + ";"),
                       fmt::format("{0} > 0; --{0}) {{", left));
  }

  void writeLoop(const Statement& loop) {
    add(headOf(loop));
    // Each step looks at the test's time limit, so only a round without one has to.
    const auto isStep = [](const Statement& each) { return each.call.step || each.kind == Statement::Check; };
    if (!isStep(loop) && llvm::none_of(loop.body, isStep)) lines_.push_back({0, depth_ + 1, code_.ui("keepTime();")});
    writeInnerBlock(loop.body);
    add("}");
  }

  void writeGroup(const Statement& group) {
    add("{");
    ++depth_;
    add(Cpp::spaced("const auto " + variables_.newName("group") + " =", code_.ui("at(") + placeOf(group) + ");"));
    for (const Cpp& addition : additionsOf(group)) add(code_.ui() + addition + ";");
    writeBlock(group.body);
    --depth_;
    add("}");
  }

  void writeStatement(const Statement& statement) {
    switch (statement.kind) {
      case Statement::Act: return add(actOf(statement) + ";");
      case Statement::Check: return add(checkOf(statement) + ";");
      case Statement::Let:
      case Statement::Assign:
        if (variables_.read.contains(statement.slot) || !statement.value || !plan::isConstant(statement.value) ||
            hasChangingWording(statement))
          add(storeOf(statement) + ";");
        return;
      case Statement::Return: return add("return " + valueOf(statement) + ";");
      case Statement::If: return writeIf(statement);
      case Statement::Group: return writeGroup(statement);
      default: writeLoop(statement);
    }
  }

  void writeBlock(const std::vector<Statement>& statements) {
    for (const Statement& statement : statements) writeStatement(statement);
  }

  void writeInnerBlock(const std::vector<Statement>& statements) {
    ++depth_;
    writeBlock(statements);
    --depth_;
  }

  const plan::Body& body_;
  std::size_t parameterCount_;
  Variables variables_;
  ExpressionWriter code_;
  std::vector<CppBody::Line> lines_;
  int depth_ = 0;
  int placeOfNextLine_ = 0;
};

}  // namespace

void CppBody::writeTo(CppWriter& out, int depth) const {
  for (const Line& line : lines) {
    if (line.number == 0) {
      out.write(depth + line.depth, line.code);
    } else {
      out.writeAt(line.number, depth + line.depth, line.code);
    }
  }
}

std::string CppBody::uiParameter(std::string_view type) const {
  return fmt::format("uit::{}&{}", type, usesUi ? " ui" : "");
}

CppBody cppBody(const plan::Body& body, const plan::Step* step, NamedConstants& constants) {
  return BodyWriter(body, step, constants).write();
}

std::vector<CppBody::Line> cppWhenever(const plan::Whenever& whenever, NamedConstants& constants) {
  const Statement& condition = whenever.condition;
  const plan::Body none;
  const CppBody body = cppBody(whenever.body, nullptr, constants);
  std::vector<CppBody::Line> lines{
      {condition.line, 0, "ui.whenever(uit::Line(" + Cpp::place(condition.text) + "),"},
      {condition.negated ? condition.line : 0, 2, BodyWriter(none, nullptr, constants).askOf(condition) + ","},
      {0, 2, fmt::format("[]({}) {{", body.uiParameter())}};
  for (const CppBody::Line& line : body.lines) lines.push_back({line.number, line.depth + 3, line.code});
  lines.push_back({0, 2, "});"});
  return lines;
}

Cpp cppCall(const plan::Step& step, Cpp ui, const std::vector<std::optional<Cpp>>& arguments) {
  std::vector<Cpp> members;
  for (const auto& [parameter, argument] : llvm::zip(step.parameters, arguments)) {
    if (argument) members.push_back(Cpp::spaced("." + cppName(parameter.name) + " =", *argument));
  }
  std::vector<Cpp> given{std::move(ui)};
  if (!step.parameters.empty()) given.push_back(Cpp::list("{", std::move(members), "}"));
  return Cpp::call(cppNamespace(*step.vocabulary) + "::" + cppName(step.id), std::move(given));
}

}  // namespace uit::emit
