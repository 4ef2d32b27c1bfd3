// Rules about tests that prove nothing, and tests that will fail when nothing is wrong.
#include <llvm/ADT/STLExtras.h>

#include "compiler/lint/rules.h"

namespace uit::lint {
namespace {

bool hasCheck(const plan::Body& body) {
  bool found = false;
  forEachStatement(body.statements, [&](const plan::Statement& each) { found |= each.kind == plan::Statement::Check; });
  return found;
}

bool reachesCheck(const plan::Script& script, const plan::Test& test) {
  if (hasCheck(test.body) || hasCheck(script.afterEach)) return true;
  return llvm::any_of(plan::stepsReached({&test.body, &script.afterEach}, script.providers),
                      [](const plan::Step* step) { return step->kind == plan::Step::Act && hasCheck(step->body); });
}

const syntax::Line& lineOfTest(const syntax::Tree& tree, const plan::Test& test) {
  return *llvm::partition_point(tree.lines, [&](const syntax::Line& line) { return line.number < test.line; });
}

Range skipTagOf(const SourceFile& file, const syntax::Line& test) {
  const syntax::Atoms tags = test.rest.drop_front();
  const auto* word = llvm::find_if(tags, [&](const syntax::Node& node) { return syntax::spells(file, node, "skip"); });
  return word == tags.end() ? test.range : std::prev(word)->range.to(word->range);
}

// A line with an error may be meant as a check: in the test, or in a step or hook.
bool mayHaveCheck(const Subject& subject, const syntax::Line& test) {
  return llvm::any_of(subject.unit->tree.lines, [&](const syntax::Line& line) {
    return (&line == &test || line.kind != syntax::Line::Test) && subject.hasErrorIn(line.range.to(line.end));
  });
}

void lintEmptyChecks(Subject& subject) {
  for (const DeclaredStep& step : subject.unit->steps) {
    if (step.kind == plan::Step::Check && !step.isCode && step.verb.empty() && step.body.statements.empty() &&
        !step.problem)
      subject.report(Code::NoCheck, step.idRange, "this check has no body, so it always holds");
  }
}

}  // namespace

void lintTests(Subject& subject) {
  if (subject.unit) lintEmptyChecks(subject);
  if (!subject.script) return;
  for (const plan::Test& test : subject.script->tests) {
    const syntax::Line* line = subject.unit ? &lineOfTest(subject.unit->tree, test) : nullptr;
    if (!(subject.hasErrors() && mayHaveCheck(subject, *line)) && !reachesCheck(*subject.script, test)) {
      subject.diagnostics.add(Code::NoCheck,
                              line ? line->rest[0].range : subject.findString("steps", subject.file.start()),
                              "this test has no check, so it passes whatever the app shows");
    }
    if (line && test.hasTag("skip"))
      subject.report(Code::SkippedTest, skipTagOf(subject.file, *line), "this test is skipped");
  }
}

void lintFlakiness(Subject& subject) {
  for (const Annotations::Call& call : subject.annotations().calls) {
    if (!call.step->has(plan::Trait::WaitsFixedTime) || subject.isInPattern(call.range)) continue;
    subject.report(Code::FixedWait, call.range, "a fixed wait is too long on one machine and too short on another")
        .note("acts and checks wait by themselves: check for what should happen, with `within` if it is slow");
  }
  for (const Annotations::TargetPart& part : subject.annotations().targetParts) {
    if (subject.isInPattern(part.range)) continue;
    if (part.beside != Range())
      subject.report(Code::BesideTarget, part.beside,
                     "a target by `beside` may mean another element in another layout");
    if (part.role == Role::Point) {
      subject.report(Code::FragileTarget, part.range, "a target by point breaks when the layout changes");
    } else if (part.number != Range()) {
      subject.report(Code::FragileTarget, part.number, "a target by number breaks when the order changes");
    }
  }
}

}  // namespace uit::lint
