#include "compiler/lint/subject.h"

#include <llvm/ADT/STLExtras.h>

namespace uit::lint {

void forEachStatement(const std::vector<plan::Statement>& statements,
                      llvm::function_ref<void(const plan::Statement&)> visit) {
  for (const plan::Statement& statement : statements) {
    visit(statement);
    forEachStatement(statement.body, visit);
  }
}

Subject::Subject(const check::Checked& checked)
    : file(*checked.file),
      unit(checked.unit.get()),
      script((checked.plan ? checked.plan : checked.flawedPlan).get()),
      diagnostics(checked.file) {
  for (const Diagnostic& each : checked.diagnostics) {
    if (each.severity == Severity::Error) errors_.push_back(each.range);
  }
  if (!unit) {
    for (const plan::Test& test : script->tests)
      forEachStatement(test.body.statements, [&](const plan::Statement& each) { annotateRecorded(each); });
    return;
  }
  for (const syntax::Line* step : unit->stepLines) {
    for (const syntax::Line& clause : step->body) {
      if (clause.kind == syntax::Line::Match || clause.kind == syntax::Line::MatchAlso)
        patterns_.push_back(clause.range.to(clause.end));
    }
  }
}

bool Subject::isInPattern(Range range) const {
  const auto pattern = llvm::partition_point(patterns_, [&](Range each) { return each.end < range.begin; });
  return pattern != patterns_.end() && pattern->begin <= range.begin;
}

bool Subject::hasErrorIn(Range range) const {
  return llvm::any_of(errors_, [&](Range error) { return range.begin <= error.begin && error.begin <= range.end; });
}

bool Subject::isOnLineWithError(std::string_view word) const {
  return llvm::any_of(errors_, [&](Range error) {
    return file.text(file.lineRange(file.lineOf(error.begin))).find(word) != std::string_view::npos;
  });
}

Range Subject::findString(std::string_view value, std::uint32_t from) const {
  // A string further on would be another step's, and a long recording would take quadratic time.
  constexpr std::size_t reach = 2048;
  const std::string quoted = spellText(value);
  const std::size_t found = file.text().substr(from, reach).find(quoted);
  if (found == std::string_view::npos) return restOfLine(from);
  const auto begin = static_cast<std::uint32_t>(from + found);
  return {begin, begin + static_cast<std::uint32_t>(quoted.size())};
}

Range Subject::findValue(const Value& value, std::uint32_t from) const {
  if (value.is<List>() && !value.get<List>().empty()) return findValue(value.get<List>().front(), from);
  return value.is<Text>() ? findString(value.get<Text>(), from) : restOfLine(from);
}

void Subject::annotateRecorded(const plan::Statement& statement) {
  if (!statement.call.step) return;
  const std::string lead = statement.text.substr(0, statement.text.find(": ") + 2);
  std::string& known = recordedSteps_.try_emplace(statement.line, lead).first->second;
  if (known != lead) known.clear();
  Range line = file.lineRange(statement.line);
  line.begin += file.text(line).find('{');
  const auto written = [&](const std::string& text) {
    return Annotations::Value{findString(text, line.begin), plan::constant(text, {plan::Type::Text})};
  };
  Annotations::Call call{.range = line, .step = &declared(*statement.call.step)};
  for (const plan::ExprPtr& argument : statement.call.arguments) {
    call.arguments.push_back({findValue(argument->value, line.begin), argument});
    if (!argument->value.is<Target>()) continue;
    for (const TargetPart& part : argument->value.get<Target>().parts) {
      recorded_.targetParts.push_back({.range = part.role == Role::Point ? findString("point", line.begin) : line,
                                       .role = part.role,
                                       .match = part.match,
                                       .name = written(part.name),
                                       .number = part.number == 0 ? Range() : findString("nth", line.begin)});
      for (const auto& [column, text] : part.where) recorded_.targetParts.back().columns.push_back(written(column));
      if (part.id) recorded_.targetParts.back().id = written(*part.id);
    }
  }
  recorded_.calls.push_back(std::move(call));
}

Diagnostic& Subject::report(Code code, Range range, const std::string& message) {
  const auto next = recordedSteps_.upper_bound(file.lineOf(range.begin));
  return diagnostics.add(code, range, next == recordedSteps_.begin() ? message : std::prev(next)->second + message);
}

}  // namespace uit::lint
