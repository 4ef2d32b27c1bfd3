// The constants and steps that a file declares.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallPtrSet.h>

#include "common/model/invariant.h"
#include "compiler/check/expressions.h"
#include "compiler/check/library.h"
#include "compiler/check/phases.h"
#include "compiler/check/signatures.h"
#include "compiler/check/statements.h"

namespace uit::check {
namespace {

using syntax::Line;

llvm::ArrayRef<Line> clausesOf(const Line& declaration) {
  return llvm::ArrayRef<Line>(declaration.body).take_while([](const Line& line) {
    return syntax::isClause(line.kind);
  });
}

// Leaves out each step that has an error inside its declaration.
void markBrokenSteps(Unit& unit) {
  if (unit.diagnostics.errorCount() == 0) return;
  const std::vector<Diagnostic> errors = unit.diagnostics.sorted();
  for (DeclaredStep& step : unit.steps) {
    const auto error =
        llvm::partition_point(errors, [&](const Diagnostic& each) { return each.range.begin < step.range.begin; });
    const bool isInside = error != errors.end() && error->range.begin <= step.range.end;
    if (step.problem || (!isInside && !unit.diagnostics.isFull())) continue;
    step.problem = std::make_shared<Diagnostic>(isInside ? *error : unit.diagnostics.all().back());
  }
}

std::uint32_t endOf(const Line& line) {
  if (line.end != Range()) return line.end.end;
  return line.body.empty() ? line.range.end : endOf(line.body.back());
}

void checkResult(Context& context, const Line& line, DeclaredStep& step) {
  if (line.broken) return;
  if (line.rest.size() > 2 && syntax::spells(context.file, line.rest[1], "returns")) {
    step.result = checkType(context, line.rest.drop_front(2));
  } else {
    context.diagnostics.report(Code::BadDeclaration, line.range, "a read says what it gives, as in: returns text");
  }
}

void checkProvides(Context& context, const Line& clause, DeclaredStep& step) {
  static const std::vector<std::string> capabilities{"reset", "login", "navigate", "close", "inventory"};
  const std::string name = llvm::StringRef(context.text(clause.name)).lower();
  if (!llvm::is_contained(capabilities, name)) {
    context.diagnostics.report(Code::BadDeclaration, clause.name, "a step provides {}", listOf(capabilities));
    return;
  }
  if (!step.provides.empty()) {
    context.diagnostics.report(Code::BadDeclaration, clause.range,
                               "a step provides one thing, and this one provides {}", step.provides);
    return;
  }
  const bool takesText = name == "login" || name == "navigate";
  const auto isOptional = [](const plan::Parameter& parameter) {
    return parameter.fallback || parameter.type.isError();
  };
  const llvm::ArrayRef<plan::Parameter> parameters = step.parameters;
  const bool firstFits =
      !takesText || (!parameters.empty() && (parameters[0].type.isText() || parameters[0].type.isError()));
  if (step.kind != (name == "inventory" ? plan::Step::Read : plan::Step::Act) || !firstFits ||
      !llvm::all_of(parameters.drop_front(takesText ? 1 : 0), isOptional)) {
    context.diagnostics.report(Code::BadDeclaration, clause.range, "a step that provides {} is {} with {}", name,
                               name == "inventory" ? "a read" : "an act",
                               takesText ? "one text parameter" : "no parameter");
    return;
  }
  for (const DeclaredStep& other : context.unit.steps) {
    if (other.provides != name) continue;
    context.diagnostics.report(Code::DuplicateProvider, clause.range, "{} already provides {}", other.id, name)
        .note("it is declared here", other.file, other.idRange);
    return;
  }
  step.provides = name;
}

void checkTrait(Context& context, const Line& clause, DeclaredStep& step) {
  if (const std::optional<plan::Trait> trait = plan::traitNamed(context.text(clause.name))) {
    step.traits.push_back(*trait);
  } else {
    context.diagnostics.report(Code::BadDeclaration, clause.name, "there is no trait {}", context.quote(clause.name));
  }
}

void checkPlainClause(Context& context, const Line& clause, DeclaredStep& step) {
  switch (clause.kind) {
    case Line::About:
      if (!clause.broken) step.about = checkConstantText(context, clause.rest[0], "an `about`").value_or("");
      break;
    case Line::Alias:
      if (!step.wordings.empty()) addWording(context, clause, step);
      break;
    case Line::SuggestOnly: step.suggestOnly = true; break;
    case Line::Provides: checkProvides(context, clause, step); break;
    case Line::Input: step.takesInput = true; break;
    case Line::HasEffects: step.hasEffects = true; break;
    case Line::Trait: checkTrait(context, clause, step); break;
    case Line::Code:
      step.isCode = true;
      if (!context.unit.vocabulary.name.empty() || context.file.path().ends_with(".uitv")) break;
      context.diagnostics.report(Code::BadDeclaration, clause.range, "a step with a C++ body belongs in a vocabulary");
      break;
    case Line::Verb:
      step.verb = context.text(clause.name);
      if (context.unit.vocabulary.standard) break;
      context.diagnostics.report(Code::BadDeclaration, clause.range,
                                 "only the standard library has verbs: give this step a body, or `code`");
      break;
    default: break;
  }
}

// C++ spells a hyphen as an underscore.
void expectOwnCppName(Unit& unit, const DeclaredStep& step) {
  if (step.id.find_first_of("-_") == std::string::npos) return;
  std::string name = step.id;
  std::ranges::replace(name, '-', '_');
  const DeclaredStep* first = unit.stepsByCppName.try_emplace(name, &step).first->second;
  if (first->id == step.id) return;
  unit.diagnostics.report(Code::DuplicateStep, step.idRange, "in C++, {} has the same name as this step", first->id)
      .note("it is declared here", first->file, first->idRange);
}

void declareStep(Unit& unit, const Line& line, llvm::ArrayRef<const Line*> sharedTraits) {
  Context context(unit);
  DeclaredStep& step = unit.steps.emplace_back();
  unit.stepLines.push_back(&line);
  UIT_INVARIANT(syntax::declaresStep(line.kind), "a step is an act, a check or a read");
  step.vocabulary = &unit.vocabulary;
  step.kind = line.kind == Line::Act     ? plan::Step::Act
              : line.kind == Line::Check ? plan::Step::Check
                                         : plan::Step::Read;
  step.line = line.number;
  step.id = context.nameAt(line.name);
  step.file = unit.diagnostics.file();
  step.range = {line.range.begin, endOf(line)};
  step.idRange = line.name;
  if (const DeclaredStep* first = unit.stepsById.try_emplace(step.id, &step).first->second; first != &step) {
    unit.diagnostics.report(Code::DuplicateStep, line.name, "another step has the id {}", step.id)
        .note("it is declared here", first->file, first->idRange);
  }
  expectOwnCppName(unit, step);
  addWording(context, line, step);
  if (step.kind == plan::Step::Read) checkResult(context, line, step);
  for (const Line& clause : clausesOf(line)) checkPlainClause(context, clause, step);
  for (const Line* trait : sharedTraits) checkTrait(context, *trait, step);
  step.problem = context.inherited;
  if (!unit.vocabulary.standard) unit.sentences.add(step);
}

void reportOverlap(Unit& unit, const Overlap& overlap) {
  const auto place = [](const SentenceTrie::Ending* ending) { return ending->step->wordingRanges[ending->wording]; };
  const auto [first, second] = std::minmax(
      overlap.one, overlap.other, [&](auto* one, auto* other) { return place(one).begin < place(other).begin; });
  if (place(first) == place(second)) {
    unit.diagnostics.report(Code::AmbiguousSentence, place(second), "this sentence can read one line in two ways: {}",
                            overlap.witness);
    return;
  }
  unit.diagnostics
      .report(Code::Overlap, place(second), "this sentence and that of {} both match the line: {}", first->step->id,
              overlap.witness)
      .note(first->step->id + " is declared here", first->step->file, place(first));
}

void checkChoicesClause(Context& context, const Line& clause, DeclaredStep& step) {
  const auto parameter = llvm::find_if(
      step.parameters, [&](const plan::Parameter& each) { return each.name == context.nameAt(clause.name); });
  if (parameter == step.parameters.end()) {
    context.diagnostics.report(Code::UnknownName, clause.name, "{} has no parameter named {}", step.id,
                               context.quote(clause.name));
    return;
  }
  context.annotate(clause.name,
                   {.file = step.file, .range = step.parameterRanges[parameter - step.parameters.begin()]});
  Pieces pieces(context, clause.rest);
  const Unit* only = takeQualifier(context, pieces);
  const Sentence sentence{pieces.all(), Position::Value, only};
  const auto matches = findMatches(context, sentence);
  if (matches.empty()) return reportMismatch(context, sentence);
  const plan::Call read = checkMatch(context, sentence, matches).call;
  if (read.step && !read.step->result.isList() && !read.step->result.isError()) {
    context.diagnostics.report(Code::WrongType, sentence.run.range(), "this read gives {}, but choices are a list",
                               describe(read.step->result));
  }
  step.choices.push_back({static_cast<int>(parameter - step.parameters.begin()), read});
}

void checkPattern(Context& context, const Line& clause, DeclaredStep& step) {
  if (clause.body.size() > DeclaredStep::Pattern::lineLimit) {
    context.diagnostics.report(Code::Limit, clause.range, "this pattern is over the limit of {} steps",
                               DeclaredStep::Pattern::lineLimit);
    return;
  }
  DeclaredStep::Pattern& pattern =
      step.patterns.emplace_back(DeclaredStep::Pattern{.also = clause.kind == Line::MatchAlso});
  BodyChecker checker(context, pattern.body, &step);
  for (Line line : clause.body) {
    if (line.kind != Line::Sentence) {
      context.diagnostics.report(Code::Misplaced, line.range, "a pattern holds only sentences");
      continue;
    }
    pattern.optional.push_back(line.rest.size() > 1 && syntax::spells(context.file, line.rest[0], "maybe"));
    if (pattern.optional.back()) line.rest = line.rest.drop_front();
    context.inPattern = true;
    checker.check(line);
    context.inPattern = false;
  }
}

void checkStepBody(Unit& unit, const Line& line, DeclaredStep& step) {
  const llvm::ArrayRef<Line> clauses = clausesOf(line);
  const llvm::ArrayRef<Line> statements = llvm::ArrayRef<Line>(line.body).drop_front(clauses.size());
  Context context(unit);
  for (const Line& clause : clauses) {
    if (clause.kind == Line::Choices && !clause.broken) checkChoicesClause(context, clause, step);
    if (clause.kind == Line::Match || clause.kind == Line::MatchAlso) checkPattern(context, clause, step);
  }
  // Choices and patterns are advice: the step does not run them.
  context.calls.clear();
  const std::size_t errors = unit.diagnostics.errorCount();
  BodyChecker(context, step.body, &step).check(statements);
  step.calls = std::move(context.calls);
  if (!step.problem) step.problem = context.inherited;
  const bool hasOtherBody = step.isCode || !step.verb.empty();
  if (hasOtherBody && !statements.empty()) {
    unit.diagnostics.report(Code::BadDeclaration, statements[0].range,
                            "this step's body is C++, so it has no statements");
  } else if (!hasOtherBody && step.kind == plan::Step::Read && !alwaysReturns(step.body.statements) && !step.problem &&
             unit.diagnostics.errorCount() == errors) {
    unit.diagnostics.report(Code::MissingReturn, step.idRange, "{} can reach its end without a `return`", step.id);
  }
}

}  // namespace

void defineConstants(Unit& unit) {
  for (const Line& line : unit.tree.lines) {
    Context context(unit);
    if (line.kind == Line::About && !line.broken)
      unit.vocabulary.about = checkConstantText(context, line.rest[0], "an `about`").value_or("");
    if (line.kind != Line::Const) continue;
    Binding binding{.file = unit.diagnostics.file(), .range = line.name};
    binding.value = line.broken || !expectName(context, line.name)
                        ? mistake()
                        : expectValue(context, Pieces(context, line.rest).all());
    if (isMistake(binding.value)) {
      const auto isHere = [&](const Diagnostic& error) {
        return error.range.begin >= line.range.begin && error.range.begin <= line.range.end;
      };
      const auto error = llvm::find_if(llvm::reverse(unit.diagnostics.all()), isHere);
      binding.problem =
          error != unit.diagnostics.all().rend() ? std::make_shared<Diagnostic>(*error) : context.inherited;
    }
    context.annotate(line.name, binding);
    const auto [entry, isNew] = unit.constants.try_emplace(context.nameAt(line.name), binding);
    if (isNew && !isMistake(binding.value)) unit.vocabulary.constants.push_back({entry->first().str(), binding.value});
    if (!isNew) {
      unit.diagnostics.report(Code::DuplicateName, line.name, "{} is already declared", context.quote(line.name))
          .note("it is declared here", entry->second.file, entry->second.range);
    }
  }
}

void declareSteps(Unit& unit) {
  // A trait outside any step holds for each step below it.
  std::vector<const Line*> sharedTraits;
  for (const Line& line : unit.tree.lines) {
    if (line.kind == Line::Trait) sharedTraits.push_back(&line);
    if (syntax::declaresStep(line.kind)) declareStep(unit, line, sharedTraits);
  }
  markBrokenSteps(unit);
  // The standard library is proved by the test suite, not at each start.
  if (unit.steps.empty() || unit.vocabulary.standard) return;
  llvm::SmallPtrSet<const DeclaredStep*, 8> reported;
  for (const Overlap& overlap : findOverlaps(unit.sentences, unit.sentences)) {
    const DeclaredStep* later =
        overlap.one->step->line < overlap.other->step->line ? overlap.other->step : overlap.one->step;
    if (reported.insert(later).second) reportOverlap(unit, overlap);
  }
  markBrokenSteps(unit);
}

void checkStepBodies(Unit& unit) {
  UIT_INVARIANT(unit.stepLines.size() == unit.steps.size(), "each step has its line");
  for (std::size_t index = 0; index < unit.steps.size(); ++index) {
    // Without its sentence a step has no parameters, and each use of one would be another error.
    if (!unit.steps[index].wordings.empty()) checkStepBody(unit, *unit.stepLines[index], unit.steps[index]);
  }
  markBrokenSteps(unit);
}

}  // namespace uit::check
