#include "compiler/check/typed.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/phases.h"
#include "compiler/check/statements.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

using syntax::Line;

constexpr std::string_view typedOpening = "test \"Typed\"\n";

bool isOpeningOfBlock(llvm::ArrayRef<Line> lines, Range range) {
  return llvm::any_of(lines, [&](const Line& line) {
    return (line.range == range && syntax::opensBlock(line.kind)) || isOpeningOfBlock(line.body, range);
  });
}

// The checker knows a name by its place in a file. So the text becomes the body of a test, and the names that it may
// use follow in comments.
class TypedChecker {
 public:
  enum Reading { AsStatements, AsValue };

  TypedChecker(const TypedText& typed, const std::shared_ptr<const Unit>& host, const std::vector<Local>& locals)
      : typed_(typed), locals_(locals), source_(std::string(typedOpening) + typed.text + "\nend\n") {
    for (const Local& local : locals) names_.push_back(addName(local.name));
    resultName_ = addName("value");
    unit_ = makeUnit(std::make_shared<SourceFile>(typed.folder + "/typed.uit", source_), {host, &host->library});
    standIn(*host);
    unit_->tree = syntax::parse(unit_->diagnostics);
  }

  Typed check(Reading reading) {
    Typed result{
        .isIncomplete = isIncomplete(), .givesValue = reading == AsValue, .spelling = typed_.text, .unit = unit_};
    if (holdsOnlyStatements() && !result.isIncomplete) checkStatements(result);
    renumber(result.body.statements);
    if (unit_->diagnostics.errorCount() > 0) result.diagnostics = diagnosticsAtPrompt();
    return result;
  }

  bool isOneSentence() const {
    const std::vector<Line>& lines = unit_->tree.lines;
    return lines.size() == 1 && lines[0].body.size() == 1 && lines[0].body[0].kind == Line::Sentence &&
           !lines[0].body[0].broken;
  }

 private:
  Range addName(const std::string& name) {
    const auto begin = static_cast<std::uint32_t>(source_.size() + 2);
    source_ += "# " + name + "\n";
    return {begin, static_cast<std::uint32_t>(source_.size() - 1)};
  }

  void standIn(const Unit& host) {
    unit_->uses = host.uses;
    unit_->vocabulary.uses = host.vocabulary.uses;
    gatherSentences(*unit_);
    unit_->uses.insert(unit_->uses.begin(), {&host, {}});
    for (const DeclaredStep& step : host.steps) {
      if (!step.problem) unit_->sentences.add(step);
    }
  }

  bool isIncomplete() const {
    return unit_->tree.lines.size() == 1 &&
           llvm::any_of(
               unit_->diagnostics.all(),
               [&](const Diagnostic& error) {
                 return (error.code == Code::MissingEnd && isOpeningOfBlock(unit_->tree.lines, error.range)) ||
                        (error.code == Code::UnclosedText && unit_->file().text(error.range).starts_with(R"(""")"));
               }) &&
           llvm::none_of(unit_->diagnostics.all(), [&](const Diagnostic& error) {
             return error.code == Code::UnclosedText && !unit_->file().text(error.range).starts_with(R"(""")");
           });
  }

  bool holdsOnlyStatements() {
    const std::vector<Line>& lines = unit_->tree.lines;
    if (lines.empty()) return false;
    const auto clause = llvm::find_if(lines[0].body, [](const Line& line) { return syntax::isClause(line.kind); });
    if (lines.size() == 1 && clause == lines[0].body.end()) return true;
    const Range range = lines.size() > 1 ? lines[1].range : clause->range;
    unit_->diagnostics = Diagnostics(unit_->diagnostics.file());
    unit_->diagnostics.report(Code::Misplaced, range, "this line belongs in a file; here go the statements of a test");
    return false;
  }

  void checkStatements(Typed& result) {
    std::vector<Line>& lines = unit_->tree.lines[0].body;
    Context context(*unit_);
    context.enterBlock();
    for (const auto& [local, name] : llvm::zip(locals_, names_)) declare(context, local, name, result.body);
    if (result.givesValue) {
      lines[0].kind = Line::Let;
      lines[0].name = resultName_;
    } else if (!lines.empty()) {
      assignIfDeclared(context, lines[0], result.spelling);
    }
    BodyChecker(context, result.body, nullptr).check(lines);
    linkCalls(*unit_, context.calls);
  }

  static void declare(Context& context, const Local& local, Range name, plan::Body& body) {
    if (local.fixedValue) return context.declare(name, Binding::Column, local.fixedValue);
    const auto slot = static_cast<int>(body.variables.size());
    body.variables.push_back({local.name, local.type});
    context.declare(name, Binding::Variable, variableAt(slot, local.type));
  }

  // People fetch a `let` from the history to run it again.
  static void assignIfDeclared(const Context& context, Line& line, std::string& spelling) {
    if (line.kind != Line::Let || line.wording) return;
    const Binding* earlier = context.find(context.nameAt(line.name));
    if (!earlier || earlier->kind != Binding::Variable) return;
    line.kind = Line::Assign;
    spelling.erase(line.range.begin - typedOpening.size(), line.name.begin - line.range.begin);
  }

  void renumber(std::vector<plan::Statement>& statements) const {
    for (plan::Statement& statement : statements) {
      statement.line += typed_.firstLine - 2;
      renumber(statement.body);
    }
  }

  std::vector<Diagnostic> diagnosticsAtPrompt() const {
    const auto earlierLines = static_cast<std::uint32_t>(typed_.firstLine - 1);
    const auto shown = std::make_shared<SourceFile>(typed_.place, std::string(earlierLines, '\n') + typed_.text);
    const auto begin = static_cast<std::uint32_t>(typedOpening.size());
    const auto end = static_cast<std::uint32_t>(begin + typed_.text.size());
    const auto move = [&](Range& range) {
      for (std::uint32_t* offset : {&range.begin, &range.end})
        *offset = std::clamp(*offset, begin, end) - begin + earlierLines;
    };
    std::vector<Diagnostic> diagnostics = unit_->diagnostics.sorted();
    for (Diagnostic& diagnostic : diagnostics) {
      llvm::erase_if(diagnostic.notes,
                     [&](const Note& note) { return note.file == diagnostic.file && note.range.begin > end; });
      for (Note& note : diagnostic.notes) {
        if (note.file != diagnostic.file) continue;
        note.file = shown;
        move(note.range);
      }
      diagnostic.file = shown;
      move(diagnostic.range);
      if (diagnostic.code == Code::MissingEnd || diagnostic.code == Code::StrayEnd) diagnostic.fix.reset();
      if (!diagnostic.fix) continue;
      for (Edit& edit : diagnostic.fix->edits) move(edit.range);
    }
    return diagnostics;
  }

  const TypedText& typed_;
  const std::vector<Local>& locals_;
  std::string source_;
  std::vector<Range> names_;
  Range resultName_;
  std::shared_ptr<Unit> unit_;
};

}  // namespace

Typed checkTyped(const TypedText& typed, const std::shared_ptr<const Unit>& host, const std::vector<Local>& locals) {
  TypedChecker checker(typed, host, locals);
  Typed statements = checker.check(TypedChecker::AsStatements);
  if (statements.diagnostics.empty() || !checker.isOneSentence()) return statements;
  Typed value = TypedChecker(typed, host, locals).check(TypedChecker::AsValue);
  const bool isMeantAsValue = value.diagnostics.empty() || !value.unit->annotations.calls.empty() ||
                              (typed.text.starts_with('{') && typed.text.ends_with('}'));
  return isMeantAsValue ? value : statements;
}

std::shared_ptr<const Unit> unitOf(const plan::Script& script) {
  return std::static_pointer_cast<const Unit>(script.owner);
}

std::vector<Local> columnsOf(const plan::Script& script, const plan::Test& test) {
  const Unit& unit = *unitOf(script);
  const auto line = llvm::find_if(unit.tree.lines, [&](const Line& each) { return each.number == test.line; });
  if (line == unit.tree.lines.end() || line->body.empty() || line->body.back().kind != Line::Examples) return {};
  const Range table = line->body.back().range.to(line->end);
  const auto row =
      &test - &*llvm::find_if(script.tests, [&](const plan::Test& each) { return each.line == test.line; });
  // The checker declares each column once for each row.
  std::map<std::uint32_t, std::ptrdiff_t> rowsSeen;
  std::vector<Local> columns;
  for (const Annotations::Name& name : unit.annotations.names) {
    const bool isColumn = name.declares && table.begin <= name.range.begin && name.range.end <= table.end;
    if (isColumn && rowsSeen[name.range.begin]++ == row)
      columns.push_back({normaliseName(unit.file().text(name.range)), name.value->type, name.value});
  }
  return columns;
}

}  // namespace uit::check
