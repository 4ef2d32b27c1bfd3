#include "compiler/emit/cpp_bodies.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

#include <filesystem>

#include "compiler/emit/cpp_text.h"

namespace uit::emit {
namespace {

using plan::Expr;
using plan::Operation;
using plan::Statement;
using plan::Type;

class ExpressionWriter {
 public:
  ExpressionWriter(const plan::Body& body, const plan::Step* step) {
    std::set<std::string> taken;
    for (const plan::Variable& variable : body.variables) {
      const std::string name = cppName(variable.name);
      const bool isParameter = step && names_.size() < step->parameters.size();
      // Only variables end in a digit and an underscore, so they cannot clash with another generated name.
      names_.push_back(isParameter                 ? "args." + name
                       : taken.insert(name).second ? name
                                                   : fmt::format("{}{}_", name, names_.size()));
    }
  }

  const std::string& nameOf(int slot) const { return names_[slot]; }

  std::string operator()(const Expr& expr) const {
    switch (expr.kind) {
      case Expr::Constant:
      case Expr::Here: return cppLiteral(expr.value, expr.type);
      case Expr::Variable: return names_[expr.slot];
      case Expr::Scratch: return "ui.scratch()";
      case Expr::Home: return "ui.home()";
      case Expr::Env: return "uit::environmentVariable(" + operands(expr, "") + ")";
      case Expr::Secret: return "ui.secret(" + operands(expr, "") + ")";
      case Expr::And: return "(" + operands(expr, " && ") + ")";
      case Expr::Or: return "(" + operands(expr, " || ") + ")";
      case Expr::Join: return "uit::op::join({" + operands(expr, ", ") + "})";
      case Expr::List: return fmt::format("uit::op::list({{{}}}).as<{}>()", operands(expr, ", "), cppType(expr.type));
      default:
        if (plan::givesTarget(expr.operation)) return target(expr);
        return fmt::format("uit::op::{}({{{}}}).as<{}>()", operationName(expr.operation), operands(expr, ", "),
                           cppType(expr.type));
    }
  }

 private:
  std::string operands(const Expr& expr, std::string_view separator) const {
    std::vector<std::string> codes;
    for (const plan::ExprPtr& operand : expr.operands) {
      // Compilers disagree on whether a list of one list is a copy of it.
      const bool wraps = operand->type.isList() && expr.kind != Expr::Apply;
      codes.push_back(wraps ? "uit::Value(" + (*this)(*operand) + ")" : (*this)(*operand));
    }
    return fmt::to_string(fmt::join(codes, separator));
  }

  std::string target(const Expr& expr) const {
    const std::string_view method = operationName(expr.operation);
    if (expr.operation == Operation::item || expr.operation == Operation::point)
      return fmt::format("uit::{}({})", method, operands(expr, ", "));
    const std::string first = (*this)(*expr.operands[0]);
    const std::string rest =
        operands({.kind = Expr::Apply, .operands = {expr.operands.begin() + 1, expr.operands.end()}}, ", ");
    if (expr.operation == Operation::named) return first.substr(0, first.size() - 1) + rest + ")";
    return fmt::format("{}.{}({})", first, method, rest);
  }

  std::vector<std::string> names_;
};

bool hasReturn(const std::vector<Statement>& statements) {
  return llvm::any_of(statements,
                      [](const Statement& each) { return each.kind == Statement::Return || hasReturn(each.body); });
}

class BodyWriter {
 public:
  BodyWriter(CppWriter& out, const plan::Body& body, const plan::Step* step)
      : out_(out), body_(body), step_(step), code_(body, step) {}

  void writeBlock(const std::vector<Statement>& statements, int depth) {
    for (const Statement& statement : statements) writeStatement(statement, depth);
  }

 private:
  static std::string lineOf(const Statement& statement) { return "{" + cppString(statement.text) + "}"; }

  // What runs inside the statement's step before its call or value.
  std::string preamble(const Statement& statement) const {
    std::string code;
    if (statement.wording && !plan::isConstant(statement.wording))
      code += "ui.say(" + code_(*statement.wording) + "); ";
    if (statement.call.within) code += "ui.within(" + code_(*statement.call.within) + "); ";
    return statement.call.directly ? code + "ui.directly(); " : code;
  }

  std::string work(const Statement& statement, const std::string& ui = "ui") const {
    if (!statement.call.step) return code_(*statement.value);
    std::vector<std::string> arguments;
    for (const plan::ExprPtr& argument : statement.call.arguments) arguments.push_back(code_(*argument));
    return cppCall(*statement.call.step, arguments, ui);
  }

  // Nothing but the call itself can fail, so it needs no lambda around it.
  bool isPlainCall(const Statement& statement) const {
    return statement.call.step && preamble(statement).empty() &&
           llvm::all_of(statement.call.arguments, plan::isConstant);
  }

  std::string plainCall(const Statement& statement) const {
    return work(statement, "ui.at(" + cppString(statement.text) + ")");
  }

  std::string inStep(std::string_view function, const Statement& statement, const std::string& last) const {
    return fmt::format("ui.{}({}, [&] {{ {}{}; }})", function, lineOf(statement), preamble(statement), last);
  }

  std::string valueOf(const Statement& statement, const Type& type) const {
    return inStep("valueOf<" + cppType(type) + ">", statement, "return " + work(statement));
  }

  std::string condition(const Statement& statement) const {
    if (statement.value) return valueOf(statement, {Type::Bool});
    return (statement.negated ? "!" : "") + inStep("holds", statement, "return " + work(statement));
  }

  std::string checkOf(const Statement& check) const {
    // A `code` check asks only once by itself.
    if (isPlainCall(check) && !check.negated && !check.call.step->isCode) return plainCall(check) + ".orThrow()";
    if (!check.value) return inStep(check.negated ? "checkNot" : "check", check, "return " + work(check));
    std::vector<std::string> shown;
    for (const int slot : plan::variablesIn(*check.value)) {
      shown.push_back(
          fmt::format("uit::Argument{{{}, {}}}", cppString(body_.variables[slot].name), code_.nameOf(slot)));
    }
    return inStep("step", check,
                  fmt::format("ui.require({}{})", work(check),
                              shown.empty() ? "" : fmt::format(", {{{{{}}}}}", fmt::join(shown, ", "))));
  }

  void writeIf(const Statement& statement, int depth) {
    for (const Statement& branch : statement.body) {
      const bool isElse = !branch.value && !branch.call.step;
      const char* lead = &branch == statement.body.data() ? "" : "} else ";
      out_.writeAt(branch.line, depth, isElse ? "} else {" : fmt::format("{}if ({}) {{", lead, condition(branch)));
      writeBlock(branch.body, depth + 1);
    }
    close(depth, "}");
  }

  void writeLoop(const Statement& loop, int depth) {
    std::string head;
    if (loop.kind == Statement::While) {
      head = fmt::format("while ({})", condition(loop));
    } else if (loop.kind == Statement::Repeat) {
      head =
          fmt::format("for (uit::Int left{0}x_ = {1}; left{0}x_ > 0; --left{0}x_)", depth, valueOf(loop, {Type::Int}));
    } else {
      head = fmt::format("for ([[maybe_unused]] {} {} : {})", cppType(body_.variables[loop.slot].type),
                         code_.nameOf(loop.slot), valueOf(loop, loop.value->type));
    }
    out_.writeAt(loop.line, depth, head + " { ui.keepTime();");
    writeBlock(loop.body, depth + 1);
    close(depth, "}");
  }

  // A group's statements are in a lambda, so a `return` among them has to be handed on.
  void writeGroup(const Statement& group, int depth) {
    const std::string line = "{" + cppString(group.text) + ", __FILE__, __LINE__}";
    const bool returns = hasReturn(group.body);
    const std::string result = returns ? "std::optional<" + cppType(step_->result) + ">" : "";
    out_.writeAt(group.line, depth,
                 returns ? fmt::format("if (auto returned_ = ui.valueOf<{0}>({1}, [&]() -> {0} {{ {2}", result, line,
                                       preamble(group))
                         : fmt::format("ui.step({}, [&] {{ {}", line, preamble(group)));
    writeBlock(group.body, depth + 1);
    close(depth, returns ? "return std::nullopt; })) return *returned_;" : "});");
  }

  void close(int depth, std::string_view code) { out_.write(fmt::format("{:{}}{}\n", "", 2 * depth, code)); }

  void writeStatement(const Statement& statement, int depth) {
    const auto write = [&](const std::string& code) { out_.writeAt(statement.line, depth, code + ";"); };
    const auto variable = [&]() -> const Type& { return body_.variables[statement.slot].type; };
    switch (statement.kind) {
      case Statement::Act:
        return write(isPlainCall(statement) ? plainCall(statement) : inStep("step", statement, work(statement)));
      case Statement::Check: return write(checkOf(statement));
      case Statement::Let:
        return write(
            fmt::format("[[maybe_unused]] auto {} = {}", code_.nameOf(statement.slot), valueOf(statement, variable())));
      case Statement::Assign: return write(code_.nameOf(statement.slot) + " = " + valueOf(statement, variable()));
      case Statement::Return: return write("return " + valueOf(statement, step_->result));
      case Statement::If: return writeIf(statement, depth);
      case Statement::Group: return writeGroup(statement, depth);
      default: writeLoop(statement, depth);
    }
  }

  CppWriter& out_;
  const plan::Body& body_;
  const plan::Step* step_;
  ExpressionWriter code_;
};

}  // namespace

CppWriter::CppWriter(const std::string& file) : file_(std::filesystem::absolute(file).lexically_normal()) {}

void CppWriter::write(std::string_view code) {
  code_ += code;
  if (nextLine_ > 0) nextLine_ += static_cast<int>(llvm::count(code, '\n'));
}

void CppWriter::writeAt(int line, int depth, std::string_view code) {
  if (line != nextLine_)
    code_ += nextLine_ == 0 ? fmt::format("#line {} {}\n", line, cppString(file_)) : fmt::format("#line {}\n", line);
  nextLine_ = line;
  write(fmt::format("{:{}}{}\n", "", 2 * depth, llvm::StringRef(code).rtrim(' ').str()));
}

void writeBody(CppWriter& out, const plan::Body& body, const plan::Step* step, int depth) {
  BodyWriter(out, body, step).writeBlock(body.statements, depth);
}

std::string cppExpression(const Expr& expr) { return ExpressionWriter({}, nullptr)(expr); }

std::string cppCall(const plan::Step& step, const std::vector<std::string>& arguments, std::string_view ui) {
  std::vector<std::string> members;
  members.reserve(arguments.size());
  for (const std::string& argument : arguments)
    members.push_back(fmt::format(".{} = {}", cppName(step.parameters[members.size()].name), argument));
  return fmt::format("{}::{}({}{})", cppNamespace(*step.vocabulary), cppName(step.id), ui,
                     members.empty() ? "" : fmt::format(", {{{}}}", fmt::join(members, ", ")));
}

}  // namespace uit::emit
