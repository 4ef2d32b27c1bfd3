// Rules about constant text that ends up as a password or as the name of an element.
#include "compiler/lint/rules.h"
#include "compiler/lint/source_names.h"

namespace uit::lint {
namespace {

class ValueLinter {
 public:
  ValueLinter(Subject& subject, const AppLabels* labels) : subject_(subject), labels_(labels) {
    if (subject.unit) findFixedVariables();
  }

  void lint() {
    for (const Annotations::TargetPart& part : subject_.annotations().targetParts) {
      if (part.match != NameMatch::Unnamed && isNamedInSource(part.role))
        lintValue(*part.name.value, part.name.range, {Purpose::Label, part.role, part.match});
      for (const Annotations::Value& column : part.columns)
        lintValue(*column.value, column.range, {.role = Role::Cell});
      if (part.id.value) lintValue(*part.id.value, part.id.range, {Purpose::Id});
    }
    for (const Annotations::Call& call : subject_.annotations().calls) {
      std::vector<plan::ExprPtr> arguments;
      arguments.reserve(call.arguments.size());
      for (const Annotations::Value& argument : call.arguments) arguments.push_back(argument.value);
      for (const auto& [index, purpose] : purposes_.ofCall(*call.step, arguments)) {
        const Range written = call.arguments[index].range;
        if (arguments[index]) lintValue(*arguments[index], written == Range() ? call.range : written, purpose);
      }
    }
  }

 private:
  // The variables that `let` gives a constant and nothing changes.
  void findFixedVariables() {
    std::map<int, const plan::Expr*> byLine;
    const auto addBody = [&](const plan::Body& body) {
      forEachStatement(body.statements, [&](const plan::Statement& each) {
        if (each.kind == plan::Statement::Let && each.value && plan::isConstant(each.value))
          byLine[each.line] = each.value.get();
      });
    };
    for (const DeclaredStep& step : subject_.unit->steps) addBody(step.body);
    if (const plan::Script* script = subject_.script) {
      for (const plan::Body* hook : plan::hooksOf(*script)) addBody(*hook);
      for (const plan::Test& test : script->tests) addBody(test.body);
    }
    for (const Annotations::Name& name : subject_.annotations().names) {
      const auto let = name.declares ? byLine.find(subject_.file.lineOf(name.range.begin)) : byLine.end();
      if (let != byLine.end()) fixed_[name.value.get()] = let->second;
      if (name.assigns) fixed_.erase(name.value.get());
    }
  }

  void lintValue(const plan::Expr& value, Range range, Purpose purpose) {
    for (const plan::Expr* piece : piecesOf(value)) {
      if (const auto fixed = fixed_.find(piece); fixed != fixed_.end()) piece = fixed->second;
      if (purpose.kind == Purpose::ReadTarget) {
        if (const plan::ExprPtr caption = nameOfLabel(*piece)) lintValue(*caption, range, {.role = Role::Label});
        continue;
      }
      if (piece->kind != plan::Expr::Constant) continue;
      for (const Value& each : piece->value.is<List>() ? piece->value.get<List>() : List{piece->value}) {
        if (!each.is<Text>() || each.get<Text>().empty()) continue;
        purpose.isName() ? lintLabel(each.get<Text>(), range, purpose) : lintPassword(range);
      }
    }
  }

  void lintPassword(Range range) {
    if (subject_.isInPattern(range)) return;
    subject_.report(Code::PlainPassword, range, "this password is in plain text")
        .note(R"({secret("NAME")} reads it from the environment, and keeps it out of files and reports)");
  }

  // In a path, the part that is meant.
  Range narrowTo(const std::string& label, Range range) const {
    if (!subject_.unit) return subject_.findString(label, range.begin);
    const std::string spelt = spellText(label);
    const std::size_t found = subject_.file.text(range).find(spelt);
    if (found == std::string_view::npos) return range;
    const auto begin = static_cast<std::uint32_t>(range.begin + found);
    return {begin, begin + static_cast<std::uint32_t>(spelt.size())};
  }

  void lintLabel(const std::string& label, Range range, Purpose purpose) {
    const bool hasWildcard = label.find('*') != std::string::npos && subject_.isInPattern(range);
    if (!labels_ || hasWildcard) return;
    expectInSource(*labels_, label, purpose, [&](Code rule, const std::string& message) -> Diagnostic& {
      return subject_.report(rule, narrowTo(label, range), message);
    });
  }

  Subject& subject_;
  const AppLabels* labels_;
  Purposes purposes_;
  std::map<const plan::Expr*, const plan::Expr*> fixed_;
};

}  // namespace

void lintValues(Subject& subject, const AppLabels* labels) { ValueLinter(subject, labels).lint(); }

}  // namespace uit::lint
