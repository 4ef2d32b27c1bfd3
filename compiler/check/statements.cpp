#include "compiler/check/statements.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/SaveAndRestore.h>

#include "compiler/check/expressions.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/plan/kept_raw.h"

namespace uit::check {

using plan::Statement;
using syntax::Line;

namespace {

bool isAlways(const Statement& condition, bool truth) {
  return condition.value && plan::isConstant(condition.value) && condition.value->value == Value(truth);
}

bool isKeptRaw(const Unit& unit, const Line& line) {
  const auto comment = std::ranges::lower_bound(unit.tree.comments, line.range.end, {}, &Range::begin);
  return comment != unit.tree.comments.end() && unit.file().text(*comment).starts_with(plan::keepRawComment) &&
         unit.file().text({line.range.end, comment->begin}).find_first_of("\r\n") == std::string_view::npos;
}

}  // namespace

bool alwaysReturns(const std::vector<Statement>& statements) {
  return llvm::any_of(statements, [](const Statement& statement) {
    switch (statement.kind) {
      case Statement::Return: return true;
      case Statement::Group: return alwaysReturns(statement.body);
      case Statement::While: return isAlways(statement, true);
      case Statement::If:
        return !statement.body.back().value && !statement.body.back().call.step &&
               llvm::all_of(statement.body, [](const Statement& branch) { return alwaysReturns(branch.body); });
      default: return false;
    }
  });
}

BodyChecker::BodyChecker(Context& context, plan::Body& body, const DeclaredStep* step)
    : context_(context), body_(body), step_(step) {
  context.enterBlock();
  if (!step) return;
  for (std::size_t index = 0; index < step->parameters.size(); ++index) {
    declareVariable(step->parameterRanges[index], Binding::Parameter, step->parameters[index].type);
  }
}

int BodyChecker::declareVariable(Range name, Binding::Kind kind, Type type) {
  if (type.kind == Type::Nothing) type.kind = Type::Any;
  const auto slot = static_cast<int>(body_.variables.size());
  body_.variables.push_back({context_.nameAt(name), type});
  context_.declare(name, kind, variableAt(slot, std::move(type)));
  return slot;
}

Statement BodyChecker::startStatement(const Line& line, Statement::Kind kind) {
  Statement statement{.kind = kind, .line = line.number, .text = std::string(context_.text(line.range))};
  const std::size_t lineBreak = statement.text.find_first_of("\r\n");
  if (lineBreak != std::string::npos) statement.text.replace(lineBreak, std::string::npos, " …");
  const Node* wording = kind == Statement::Group && !line.rest.empty() ? line.rest.data() : line.wording;
  if (!wording && line.kind == Line::Sentence && isKeptRaw(context_.unit, line)) plan::keepRaw(statement);
  if (!wording) return statement;
  statement.wording = convertToShownText(context_, checkText(context_, *wording), wording->range, "a wording");
  if (plan::isConstant(statement.wording)) statement.text = statement.wording->value.get<Text>();
  return statement;
}

void BodyChecker::checkCall(const Sentence& sentence, llvm::ArrayRef<Match> matches, Statement& statement) {
  if (matches.empty()) return reportMismatch(context_, sentence);
  CheckedCall checked = checkMatch(context_, sentence, matches);
  statement.call = std::move(checked.call);
  statement.negated = checked.negated;
}

// False if the run is not one value, with or without `not`.
bool BodyChecker::checkBoolCondition(Run run, Statement& statement) {
  const bool negated = run.size() == 2 && run.symbols[0].is("not");
  if (run.size() != (negated ? 2 : 1) || !run.pieces.back().value) return false;
  statement.value = convert(context_, run.pieces.back().value, run.pieces.back().range, {"a condition", {Type::Bool}});
  if (negated) statement.value = context_.apply(run.range(), plan::Operation::invert, {Type::Bool}, {statement.value});
  return true;
}

// False if the line is not `check SENTENCE throughout DURATION`.
bool BodyChecker::checkThroughout(const Sentence& whole, Statement& statement) {
  const std::optional<Sentence> sentence = splitThroughout(whole);
  if (!sentence) return false;
  const auto matches = findMatches(context_, *sentence);
  if (matches.empty() || matches[0].step->kind != plan::Step::Check || !matches[0].within.empty()) return false;
  if (step_ && step_->kind == plan::Step::Check) {
    context_.diagnostics
        .report(Code::Misplaced, sentence->throughout.range(),
                "the body of a check asks once, so it cannot hold `throughout`")
        .note("put `throughout` on the line that uses this check");
  }
  statement.kind = Statement::Check;
  checkCall(*sentence, matches, statement);
  return true;
}

void BodyChecker::checkSentence(const Line& line, Statement& statement) {
  Pieces pieces(context_, line.rest);
  const Unit* only = takeQualifier(context_, pieces);
  const Sentence sentence{pieces.all(), Position::Statement, only};
  const auto matches = findMatches(context_, sentence);
  if (matches.empty() && sentence.run.symbols[0].is("check") && checkBoolCondition(sentence.run.from(1), statement)) {
    statement.kind = Statement::Check;
    return;
  }
  if (matches.empty() && checkThroughout(sentence, statement)) return;
  checkCall(sentence, matches, statement);
  if (statement.call.step && statement.call.step->kind == plan::Step::Check) statement.kind = Statement::Check;
}

void BodyChecker::checkCondition(const Line& line, Statement& statement) {
  if (!line.broken) {
    Pieces pieces(context_, line.rest);
    const Unit* only = takeQualifier(context_, pieces);
    const Sentence sentence{pieces.all(), Position::Condition, only};
    if (!checkBoolCondition(sentence.run, statement)) checkCall(sentence, findMatches(context_, sentence), statement);
  }
  if (!statement.call.step && !statement.value) statement.value = mistake();
}

Statement BodyChecker::checkHead(const Line& line) {
  Statement condition = startStatement(line, Statement::Branch);
  checkCondition(line, condition);
  return condition;
}

// What follows `=` or `return`: a read, or else a value.
Type BodyChecker::checkValue(const Line& line, Statement& statement, const Place* place) {
  if (line.broken) return {};
  Pieces pieces(context_, line.rest);
  const Unit* only = takeQualifier(context_, pieces);
  const Sentence sentence{pieces.all(), Position::Value, only};
  const Run run = sentence.run;
  const auto matches = findMatches(context_, sentence);
  const bool isValue = run.size() == 1 || run.pieces[0].value || !fillings(Slot::Target, run.symbols).empty();
  if (matches.empty() && isValue && findMatches(context_, {run, Position::Condition, only}).empty()) {
    statement.value = place ? expectValueFor(context_, run, *place) : expectValue(context_, run);
    return statement.value->type;
  }
  checkCall(sentence, matches, statement);
  if (!statement.call.step) return {};
  const Type& result = statement.call.step->result;
  if (!place) return result;
  // The plan converts values, not calls, so the read's result passes through a variable of its own.
  const auto slot = static_cast<int>(body_.variables.size());
  const ExprPtr read = variableAt(slot, result);
  if (const ExprPtr converted = convert(context_, read, run.range(), *place); converted != read) {
    body_.variables.push_back({"result", result});
    statement.value = converted;
  }
  return place->type;
}

void BodyChecker::checkAssignment(const Line& line, Statement& statement) {
  const std::string name = context_.nameAt(line.name);
  const Binding* binding = context_.find(name);
  if (!binding) {
    const std::uint32_t start = line.name.begin;
    Diagnostic& error =
        context_.diagnostics.report(Code::UnknownName, line.name, "nothing is named {} here", excerpt(name));
    std::vector<std::string> names;
    for (const plan::Variable& variable : body_.variables) names.push_back(variable.name);
    const std::optional<Respelling> meant = respelling(name, names);
    if (!meant || meant->word == name) {
      error.offer("declare it with `let`", {{start, start}, "let "});
    } else {
      error.replace(line.name, meant->word, meant->isGuess);
    }
    declareVariable(line.name, Binding::Variable, {});
  } else if (binding->kind != Binding::Variable) {
    context_.diagnostics.report(Code::NotAssignable, line.name, "{} was not made by `let`, so it keeps its value", name)
        .note("it is declared here", binding->file, binding->range);
  } else {
    context_.annotate(line.name, *binding, true);
    statement.slot = binding->value->slot;
    Place place{name, binding->value->type};
    place.type.roles = plan::anyRole;
    checkValue(line, statement, &place);
  }
}

void BodyChecker::checkBlock(const Line& line, Statement& statement, bool unreachable) {
  const llvm::SaveAndRestore reach(context_.unreachable, context_.unreachable || unreachable);
  context_.enterBlock();
  checkLines(line.body, statement.body);
  context_.leaveBlock();
}

void BodyChecker::checkFor(const Line& line, Statement& statement) {
  statement.value = line.broken ? mistake() : expectValue(context_, Pieces(context_, line.rest).all());
  const Type& type = statement.value->type;
  if (!type.isList() && !type.is(Type::Path) && !type.isError()) {
    const Range range = syntax::rangeOf(line.rest);
    context_.diagnostics.report(Code::WrongType, range, "{} is {}, but `for` goes through a list",
                                context_.quote(range), describe(type));
  }
  context_.enterBlock();
  const Type element = type.isList() ? type.element() : Type{type.is(Type::Path) ? Type::Text : Type::Error};
  statement.slot = declareVariable(line.name, Binding::LoopVariable, element);
  checkBlock(line, statement);
  context_.leaveBlock();
}

// Gives the number of lines that the `if` and its branches take.
std::size_t BodyChecker::checkIf(llvm::ArrayRef<Line> lines, Statement& statement) {
  const llvm::SaveAndRestore reach(context_.unreachable);
  std::size_t count = 0;
  for (; count < lines.size() && (count == 0 || lines[count].kind == Line::ElseIf || lines[count].kind == Line::Else);
       ++count) {
    const Line& line = lines[count];
    Statement branch = startStatement(line, Statement::Branch);
    if (count > 0 && lines[count - 1].kind == Line::Else) {
      context_.diagnostics.report(Code::Misplaced, line.range, "nothing follows the `else` of an `if`");
    }
    if (line.kind != Line::Else) {
      checkCondition(line, branch);
    } else if (!line.rest.empty()) {
      context_.diagnostics.report(Code::Syntax, syntax::rangeOf(line.rest),
                                  "`else` stands alone, or goes on with `if`");
    }
    checkBlock(line, branch, isAlways(branch, false));
    context_.unreachable = context_.unreachable || isAlways(branch, true);
    statement.body.push_back(std::move(branch));
  }
  return count;
}

std::optional<Statement> BodyChecker::checkStatement(const Line& line) {
  Statement statement = startStatement(line, line.kind == Line::Group ? Statement::Group : Statement::Act);
  switch (line.kind) {
    case Line::Sentence:
      if (!line.broken) checkSentence(line, statement);
      break;
    case Line::Let:
      statement.kind = Statement::Let;
      checkLet(line, statement);
      break;
    case Line::Assign:
      statement.kind = Statement::Assign;
      checkAssignment(line, statement);
      break;
    case Line::Return: {
      statement.kind = Statement::Return;
      const Place place{"what this read returns", step_->result};
      checkValue(line, statement, &place);
      break;
    }
    case Line::While:
      statement.kind = Statement::While;
      checkCondition(line, statement);
      checkBlock(line, statement, isAlways(statement, false));
      break;
    case Line::Repeat:
      statement.kind = Statement::Repeat;
      checkRepeat(line, statement);
      break;
    case Line::For:
      statement.kind = Statement::For;
      checkFor(line, statement);
      break;
    case Line::Group: checkBlock(line, statement); break;
    default: reportMisplaced(line); return std::nullopt;
  }
  return statement;
}

void BodyChecker::checkLet(const Line& line, Statement& statement) {
  Type type = checkValue(line, statement, nullptr);
  if (type.kind == Type::Nothing) {
    type.kind = Type::Any;
    statement.value = convert(context_, statement.value, line.range, {"the list", type});
  }
  statement.slot = declareVariable(line.name, Binding::Variable, type);
}

void BodyChecker::checkRepeat(const Line& line, Statement& statement) {
  const Pieces count(context_, line.rest.take_front(1));
  statement.value =
      line.broken ? mistake() : expectValueFor(context_, count.all(), {"the number of times", {Type::Int}});
  const Int times = plan::isConstant(statement.value) ? statement.value->value.get<Int>() : 1;
  if (times < 0 && !context_.unreachable) {
    context_.diagnostics.report(Code::BadValue, count.all().range(), "the number of times cannot be negative");
  }
  checkBlock(line, statement, times == 0);
}

void BodyChecker::reportMisplaced(const Line& line) {
  if (line.kind == Line::Const) {
    context_.diagnostics
        .report(Code::Misplaced, line.atoms[0].range, "a constant belongs outside any block; in here, use `let`")
        .replace(line.atoms[0].range, "let");
    declareVariable(line.name, Binding::Variable, {});
  } else if (line.kind == Line::Examples) {
    context_.diagnostics.report(Code::Misplaced, line.range,
                                "`examples` comes last in a test, outside its other blocks");
  } else {
    context_.diagnostics.report(Code::Misplaced, line.range, "this `else` is in no `if`");
  }
}

void BodyChecker::checkLines(llvm::ArrayRef<Line> lines, std::vector<Statement>& statements) {
  statements.reserve(statements.size() + lines.size());
  while (!lines.empty() && !context_.diagnostics.isFull()) {
    const Line& line = lines[0];
    if (line.kind == Line::If) {
      lines = lines.drop_front(
          checkIf(lines, statements.emplace_back(Statement{.kind = Statement::If, .line = line.number})));
      continue;
    }
    lines = lines.drop_front();
    std::optional<Statement> statement = checkStatement(line);
    if (!statement) continue;
    // A read whose result is converted: see checkValue.
    if (statement->call.step && statement->value) {
      statements.push_back({.kind = Statement::Let,
                            .line = line.number,
                            .slot = static_cast<int>(body_.variables.size()) - 1,
                            .text = statement->text,
                            .call = std::exchange(statement->call, {})});
    }
    statements.push_back(std::move(*statement));
  }
}

}  // namespace uit::check
