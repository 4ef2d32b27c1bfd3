#include "compiler/fold/rewrite.h"

#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "common/model/invariant.h"
#include "compiler/emit/json_calls.h"
#include "compiler/fold/fold.h"
#include "compiler/plan/spelling.h"
#include "compiler/source/affixes.h"

namespace uit::fold {
namespace {

using plan::Phrase;
using plan::Statement;

struct FoldedRun {
  llvm::ArrayRef<Statement> raw;
  plan::Call call;
};

std::vector<FoldedRun> foldsIn(llvm::ArrayRef<Statement> statements, const std::vector<Pattern>& patterns,
                               llvm::function_ref<bool(const Statement&)> staysRaw, Rewritten& result) {
  Recogniser recogniser(patterns);
  for (const Statement& statement : statements)
    recogniser.add(statement.kind == Statement::Act ? Entry{.statement = statement, .keptRaw = staysRaw(statement)}
                                                    : Entry{.statement = {.kind = statement.kind}});
  std::vector<FoldedRun> folds;
  for (const Row& row : recogniser.rows()) {
    const llvm::ArrayRef<Statement> raw = statements.slice(row.first, row.count);
    if (!row.note.empty()) result.notes[raw.back().line] = row.note;
    if (row.folded) folds.push_back({raw, *row.folded});
  }
  return folds;
}

class ScriptRewriter {
 public:
  ScriptRewriter(const check::Checked& checked, const std::vector<Pattern>& patterns)
      : unit_(*checked.unit), script_(*checked.plan), file_(*checked.file), patterns_(patterns) {
    index(unit_.tree.lines, false);
  }

  Rewritten run() {
    for (const plan::Body* hook : plan::hooksOf(script_)) foldBlock(hook->statements);
    for (const plan::Test& test : script_.tests) foldBlock(test.body.statements);
    addUses();
    const auto edits = llvm::make_second_range(edits_);
    result_.text = applyEdits(file_, {edits.begin(), edits.end()});
    return result_;
  }

 private:
  void index(const std::vector<syntax::Line>& lines, bool hasExamples) {
    for (const syntax::Line& line : lines) {
      ranges_[line.number] = line.range;
      // The plan has each row's values in place of the columns' names.
      if (hasExamples && llvm::StringRef(file_.text(line.range)).contains('{')) varying_.insert(line.number);
      const auto isExamples = [](const syntax::Line& inner) { return inner.kind == syntax::Line::Examples; };
      index(line.body, hasExamples || llvm::any_of(line.body, isExamples));
    }
  }

  void foldBlock(const std::vector<Statement>& statements) {
    const auto varies = [&](const Statement& statement) { return varying_.contains(statement.line); };
    for (const FoldedRun& fold : foldsIn(statements, patterns_, varies, result_)) replace(fold);
    for (const Statement& statement : statements) {
      if (statement.kind != Statement::Group) foldBlock(statement.body);
    }
  }

  // A value that the raw steps took from a constant keeps that name. Nothing, if it is only a part of an argument.
  std::optional<std::string> sentenceFor(const plan::Call& call, llvm::StringRef source) const {
    plan::Step step = *call.step;
    for (const auto& constant : unit_.constants) {
      const std::string name = "{" + constant.getKey().str() + "}";
      const plan::ExprPtr& value = constant.getValue().value;
      if (!source.contains(name) || !plan::isConstant(value)) continue;
      for (int parameter = 0; parameter < std::ssize(call.arguments); ++parameter) {
        const Value& argument = call.arguments[parameter]->value;
        if (argument == value->value) {
          nameValue(step.wordings[0], parameter, name);
        } else if (argument.is<Text>() && value->value.is<Text>() &&
                   llvm::StringRef(argument.get<Text>()).contains(value->value.get<Text>())) {
          return std::nullopt;
        }
      }
    }
    return plan::spellCall({&step, call.arguments}, {folderOf(file_.path())});
  }

  static void nameValue(plan::Wording& wording, int parameter, const std::string& name) {
    const auto place = llvm::find_if(wording, [&](const Phrase& each) { return each.parameter == parameter; });
    if (place == wording.end()) return;
    const int part = place->optionalPart;
    for (Phrase& phrase : wording) phrase.optionalPart = phrase.optionalPart == part ? 0 : phrase.optionalPart;
    *place = {.word = name, .spaceBefore = place->spaceBefore};
  }

  // The comments among the raw steps come to stand above the domain step.
  void replace(const FoldedRun& fold) {
    const Range range = ranges_.at(fold.raw.front().line).to(ranges_.at(fold.raw.back().line));
    const std::string_view indent = file_.text({file_.lineRange(fold.raw.front().line).begin, range.begin});
    const std::vector<Range>& comments = unit_.tree.comments;
    std::string text;
    for (auto comment = std::ranges::lower_bound(comments, range.begin, {}, &Range::begin);
         comment != comments.end() && comment->begin < range.end; ++comment) {
      text += fmt::format("{}{}{}", std::string_view(llvm::StringRef(file_.text(*comment)).rtrim('\r')),
                          file_.lineBreak(), indent);
    }
    const std::optional<std::string> sentence = sentenceFor(fold.call, file_.text(range));
    if (!sentence)
      result_.notes[fold.raw.back().line] =
          "left raw: as " + fold.call.step->id + ", it would no longer name its constant";
    if (!sentence || !edits_.try_emplace(range.begin, Edit{range, text + *sentence}).second) return;
    result_.rawSteps += fold.raw.size();
    ++result_.domainSteps;
    if (!llvm::is_contained(script_.own->uses, fold.call.step->vocabulary))
      missing_.insert(fold.call.step->vocabulary->name);
  }

  // New `use` lines go above the file's first line, and above the comment that belongs to that line.
  void addUses() {
    if (missing_.empty()) return;
    int line = unit_.tree.lines.front().number;
    while (line > 1 && startsWith(llvm::StringRef(file_.text(file_.lineRange(line - 1))).ltrim(), "#")) --line;
    const std::uint32_t place = file_.lineRange(line).begin;
    std::string text;
    for (const std::string& name : missing_) text += fmt::format("use {}{}", name, file_.lineBreak());
    if (unit_.tree.lines.front().kind != syntax::Line::Use) text += file_.lineBreak();
    edits_[place] = {{place, place}, text};
  }

  const check::Unit& unit_;
  const plan::Script& script_;
  const SourceFile& file_;
  const std::vector<Pattern>& patterns_;
  std::map<int, Range> ranges_;
  std::set<int> varying_;
  std::set<std::string> missing_;
  std::map<std::uint32_t, Edit> edits_;
  Rewritten result_;
};

using Json = nlohmann::ordered_json;

// The reader starts a statement's text with "step 12".
int numberOf(const Statement& statement) { return std::stoi(statement.text.substr(statement.text.find(' '))); }

Json withSteps(const Json& root, Json steps, const Json& required) {
  Json result = Json::object();
  for (const auto& [key, value] : root.items()) {
    if (key == "steps" || key == "requires") result["requires"] = required;
    if (key != "requires") result[key] = value;
  }
  result["version"] = 3;
  result["steps"] = std::move(steps);
  return result;
}

}  // namespace

Rewritten foldScript(const check::Checked& checked, const std::vector<Pattern>& patterns) {
  UIT_INVARIANT(checked.plan && checked.unit, "only a script without errors is folded");
  return ScriptRewriter(checked, patterns).run();
}

Rewritten foldRecording(const check::Checked& checked, const std::vector<Pattern>& patterns) {
  UIT_INVARIANT(checked.plan && checked.plan->tests.size() == 1, "only a recording without errors is folded");
  Rewritten result{.text = std::string(checked.file->text())};
  const std::vector<Statement>& statements = checked.plan->tests[0].body.statements;
  std::map<int, int> callsOfStep;
  for (const Statement& statement : statements) {
    if (statement.kind == Statement::Act) ++callsOfStep[numberOf(statement)];
  }
  const auto isPartOfStep = [&](const Statement& statement) { return callsOfStep[numberOf(statement)] > 1; };
  const std::vector<FoldedRun> folds = foldsIn(statements, patterns, isPartOfStep, result);
  if (folds.empty()) return result;

  const Json root = Json::parse(result.text);
  Json required = root.value("requires", Json::array());
  Json steps = Json::array();
  auto fold = folds.begin();
  int number = 0;
  for (const Json& step : root.at("steps")) {
    number += step.contains("steps") ? static_cast<int>(step.at("steps").size()) : 1;
    if (fold == folds.end() || number < numberOf(fold->raw.front())) {
      steps.push_back(step);
    } else if (number == numberOf(fold->raw.back())) {
      steps.push_back(emit::callAsJson(statementOf(fold->call), folderOf(checked.file->path())));
      if (step.contains("checks")) steps.back()["checks"] = step.at("checks");
      const Json vocabulary = fold->call.step->vocabulary->name;
      if (!llvm::is_contained(required, vocabulary)) required.push_back(vocabulary);
      result.rawSteps += (fold++)->raw.size();
      ++result.domainSteps;
    }
  }
  result.text = withSteps(root, std::move(steps), required).dump(2) + "\n";
  return result;
}

}  // namespace uit::fold
