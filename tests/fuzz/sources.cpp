// The source languages, and every phase that takes what they give.
#include "compiler/diagnostics/render.h"
#include "compiler/emit/cpp.h"
#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/fold/draft.h"
#include "compiler/fold/rewrite.h"
#include "compiler/format/format.h"
#include "compiler/lint/lint.h"
#include "compiler/project/files.h"
#include "compiler/recording/reader.h"
#include "compiler/xvs/reader.h"
#include "tests/fuzz/targets.h"

namespace uit::fuzz {
namespace {

SourcePtr sourceOf(const char* path, std::string_view text) {
  return std::make_shared<SourceFile>(path, std::string(text));
}

const check::LibraryPtr& orderDesk() {
  static const check::LibraryPtr library = std::make_shared<check::Library>(std::vector{readSource(UIT_VOCABULARY)});
  return library;
}

std::string rendered(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    expect(diagnostic.range.begin <= diagnostic.range.end && diagnostic.range.end <= diagnostic.file->text().size(),
           "a diagnostic lies inside its file");
    text += renderText(diagnostic);
    renderGithub(diagnostic, diagnostic.file->path());
  }
  renderJson(diagnostics);
  return text;
}

void expectSound(const check::Checked& checked) {
  expect(hasErrors(checked.diagnostics) == !checked.plan, "there is a plan or an error", rendered(checked.diagnostics));
  if (!checked.plan) return;
  emit::testSource(*checked.plan, "a", {});
  for (const plan::Test& test : checked.plan->tests) {
    std::vector<emit::Remark> remarks;
    if (const auto json = emit::toRecording(*checked.plan, test, "/tests", remarks)) {
      const check::Checked again = recording::read(sourceOf("/tests/b.json", *json), orderDesk());
      expect(again.plan != nullptr, "a compiled recording can be read", rendered(again.diagnostics));
    }
  }
}

void expectConvertible(const check::Checked& checked) {
  expectSound(checked);
  if (!checked.plan) return;
  const std::string script = emit::toScript(*checked.plan, "/tests", [&](const std::string& line) {
    return check::isSentenceOf(checked.plan->own->uses, orderDesk(), line);
  });
  const check::Checked again = check::checkScript(sourceOf("/tests/b.uit", script), orderDesk());
  expect(again.plan != nullptr, "a converted script compiles", rendered(again.diagnostics));
}

void lintAndFix(const check::Checked& checked) {
  const std::vector<Diagnostic> findings = lint::Linter().lint(checked, {});
  rendered(findings);
  applyFixes(*checked.file, findings);
}

const std::vector<fold::Pattern>& orderDeskPatterns() {
  static const auto patterns = fold::patternsOf(orderDesk()->vocabularies());
  return patterns;
}

void vocabulary(const SourcePtr& source) {
  const auto library = std::make_shared<check::Library>(std::vector{source});
  const check::Unit& unit = library->units().front();
  lintAndFix({.file = source, .diagnostics = unit.diagnostics.sorted(), .unit = {library, &unit}});
  if (unit.diagnostics.errorCount() > 0) return;
  emit::vocabularyHeader({&unit.vocabulary});
  emit::vocabularySource({&unit.vocabulary});
  fold::patternsOf({&unit.vocabulary});
}

}  // namespace

void scripts(std::string_view bytes) {
  const SourcePtr source = sourceOf("/tests/a.uit", bytes);
  if (const auto once = format::formatSource(source)) {
    expect(format::formatSource(sourceOf("/tests/a.uit", *once)) == once, "formatting twice changes nothing", *once);
  }
  if (bytes.find("vocabulary") != std::string_view::npos) return vocabulary(sourceOf("/tests/a.uitv", bytes));
  const check::Checked checked = check::checkScript(source, orderDesk());
  expectSound(checked);
  lintAndFix(checked);
  if (checked.plan) fold::foldScript(checked, orderDeskPatterns());
}

void recordings(std::string_view bytes) {
  const check::Checked checked = recording::read(sourceOf("/tests/a.json", bytes), orderDesk());
  expectConvertible(checked);
  lintAndFix(checked);
  if (checked.plan) fold::foldRecording(checked, orderDeskPatterns());
}

void validationScripts(std::string_view bytes) {
  // A form feed parts a script from a list that may name it.
  const auto [script, list] = llvm::StringRef(bytes).split('\f');
  const xvs::Files files{[](const std::string& path) { return path.find("gone") == std::string::npos; },
                         [script = script](const std::string& path) { return sourceOf(path.c_str(), script); }};
  expectConvertible(xvs::readScript(sourceOf("/tests/a.xvs", script), orderDesk(), files));
  const SourcePtr listSource = sourceOf("/tests/a.xvl", list);
  const check::Checked checked = xvs::readList(listSource, orderDesk(), files);
  expectConvertible(checked);
  xvs::scenariosOf(listSource);
  if (checked.plan) xvs::withResults(listSource, {{0, true}, {1, false}});
}

}  // namespace uit::fuzz
