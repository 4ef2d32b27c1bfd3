// Rules about what is declared and never used.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "compiler/lint/rules.h"

namespace uit::lint {
namespace {

using syntax::Line;

// A comment at the end of the line stays.
void offerRemoval(Diagnostic& diagnostic, const SourceFile& file, const Line& line) {
  const int last = file.lineOf(line.range.end - 1);
  const std::uint32_t next =
      last < file.lineCount() ? file.lineRange(last + 1).begin : static_cast<std::uint32_t>(file.text().size());
  const std::size_t comment = file.text({line.range.end, next}).find('#');
  diagnostic.replace(comment == std::string_view::npos
                         ? Range{file.lineRange(line.number).begin, next}
                         : Range{line.range.begin, line.range.end + static_cast<std::uint32_t>(comment)},
                     "");
}

// The innermost line that starts at or before the place.
const Line& lineAt(const std::vector<Line>& lines, Range place) {
  const Line& line =
      *std::prev(llvm::partition_point(lines, [&](const Line& each) { return each.range.begin <= place.begin; }));
  return line.range.end >= place.end ? line : lineAt(line.body, place);
}

bool isExported(const Subject& subject, const Line& line) { return line.kind == Line::Const && !subject.script; }

// C++ may read the parameter, or the sentence that the step provides for demands it.
bool mustKeepParameters(const Subject& subject, const Line& line) {
  const auto found = subject.unit->stepsById.find(subject.file.text(line.name));
  return syntax::declaresStep(line.kind) && found != subject.unit->stepsById.end() &&
         (found->second->isCode || !found->second->provides.empty() || !found->second->verb.empty());
}

void lintUnusedNames(Subject& subject) {
  std::set<std::uint32_t> read;
  std::set<std::uint32_t> assigned;
  std::set<int> linesWithCalls;
  for (const Annotations::Name& name : subject.annotations().names) {
    if (name.file == &subject.file && !name.declares && name.value)
      (name.assigns ? assigned : read).insert(name.declaration.begin);
  }
  for (const Annotations::Call& call : subject.annotations().calls)
    linesWithCalls.insert(subject.file.lineOf(call.range.begin));
  for (const Annotations::Name& name : subject.annotations().names) {
    const std::string_view spelt = subject.file.text(name.range);
    if (!name.declares || !read.insert(name.range.begin).second || spelt.starts_with('_') ||
        subject.isOnLineWithError(spelt))
      continue;
    const Line& line = lineAt(subject.unit->tree.lines, name.range);
    if (isExported(subject, line) || mustKeepParameters(subject, line)) continue;
    Diagnostic& warning = subject.report(Code::UnusedName, name.range, excerpt(spelt) + " is never used");
    // A read may fail or wait, so without it the test would be another one.
    const bool onlyNames =
        line.kind == Line::Const || (line.kind == Line::Let && !linesWithCalls.contains(line.number));
    if (onlyNames && !subject.hasErrors() && !assigned.contains(name.range.begin))
      offerRemoval(warning, subject.file, line);
  }
}

void lintUnusedSteps(Subject& subject) {
  std::set<const DeclaredStep*> called;
  for (const Annotations::Call& call : subject.annotations().calls) called.insert(call.step);
  for (const DeclaredStep& step : subject.unit->steps) {
    if (!called.contains(&step) && step.provides.empty())
      subject.report(Code::UnusedStep, step.idRange, fmt::format("the step {} is never used", step.id));
  }
}

std::vector<const plan::Step*> providersFrom(const plan::Vocabulary& vocabulary) {
  std::vector<const plan::Step*> providers;
  for (const plan::Vocabulary* reached : plan::vocabulariesReached(vocabulary))
    llvm::copy_if(reached->steps, back_inserter(providers), [](auto* step) { return !step->provides.empty(); });
  return providers;
}

bool isNeeded(const Subject& subject, const plan::Vocabulary& vocabulary) {
  const Annotations& notes = subject.annotations();
  if (llvm::any_of(notes.calls, [&](const Annotations::Call& call) { return call.step->vocabulary == &vocabulary; }) ||
      llvm::any_of(notes.names, [&](const Annotations::Name& name) { return name.file->path() == vocabulary.file; }))
    return true;
  const std::vector<const plan::Step*> providers = providersFrom(vocabulary);
  // A vocabulary hands providers on to the scripts that use it.
  if (!subject.script) return !providers.empty();
  return llvm::any_of(subject.script->tests, [&](const plan::Test& test) {
    return llvm::any_of(plan::stepsReached(*subject.script, test),
                        [&](const plan::Step* step) { return llvm::is_contained(providers, step); });
  });
}

void lintUnusedUses(Subject& subject) {
  const check::Unit& unit = *subject.unit;
  for (const Line& line : unit.tree.lines) {
    if (line.kind != Line::Use) continue;
    const std::string name = excerpt(subject.file.text(line.name));
    const auto use = llvm::find_if(unit.uses, [&](const check::Unit::Use& each) { return each.range == line.name; });
    if (use == unit.uses.end()) {
      offerRemoval(subject.report(Code::UnusedUse, line.name, name + " is in use without this line"), subject.file,
                   line);
    } else if (!isNeeded(subject, use->unit->vocabulary)) {
      Diagnostic& warning = subject.report(Code::UnusedUse, line.name, "nothing of " + name + " is used");
      if (providersFrom(use->unit->vocabulary).empty()) {
        offerRemoval(warning, subject.file, line);
      } else {
        warning.note("it has a `provides` step, which --reuse-app or an agent may still run");
      }
    }
  }
}

void lintUnusedRequires(Subject& subject) {
  for (const plan::Vocabulary* vocabulary : subject.script->own->uses) {
    if (isNeeded(subject, *vocabulary)) continue;
    const auto list =
        static_cast<std::uint32_t>(std::min(subject.file.text().find("\"requires\""), subject.file.text().size()));
    subject.diagnostics.report(Code::UnusedUse, subject.findString(vocabulary->name, list), "nothing of {} is used",
                               vocabulary->name);
  }
}

}  // namespace

void lintUnused(Subject& subject) {
  if (!subject.unit) return lintUnusedRequires(subject);
  lintUnusedNames(subject);
  // A sentence with an error may be meant for any step.
  if (subject.hasErrors()) return;
  lintUnusedUses(subject);
  if (subject.script) lintUnusedSteps(subject);
}

void addUsedDeclarations(const Subject& subject, Declarations& used) {
  for (const Annotations::Call& call : subject.annotations().calls)
    used.emplace(call.step->file->path(), call.step->idRange.begin);
  for (const Annotations::Name& name : subject.annotations().names) {
    if (!name.declares) used.emplace(name.file->path(), name.declaration.begin);
  }
}

void lintUnusedInProject(Subject& subject, const Declarations& used) {
  if (subject.script) return;
  const auto expectUsed = [&](Range name, std::string_view kind) {
    if (used.contains({subject.file.path(), name.begin})) return;
    subject.report(Code::UnusedInProject, name,
                   fmt::format("no file of the project uses the {} {}", kind, excerpt(subject.file.text(name))));
  };
  for (const DeclaredStep& step : subject.unit->steps) {
    if (step.provides.empty()) expectUsed(step.idRange, "step");
  }
  for (const auto& constant : subject.unit->constants) expectUsed(constant.second.range, "constant");
}

}  // namespace uit::lint
