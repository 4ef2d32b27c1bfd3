#include "compiler/lint/lint.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/lint/allowances.h"
#include "compiler/lint/code_names.h"
#include "compiler/lint/rules.h"
#include "compiler/lint/source_names.h"

namespace uit::lint {
namespace {

bool isOff(const Config& config, Code rule) {
  const auto level = config.lintLevels.find(rule);
  return level != config.lintLevels.end() && !level->second;
}

// With unknown-label off the source is not read, and need not be there, unless the project asks for another such rule.
bool needsSource(const Config& config) {
  const auto isAskedFor = [&](Code rule) { return config.lintLevels.contains(rule) && !isOff(config, rule); };
  return !config.sources.empty() && (!isOff(config, Code::UnknownLabel) || llvm::any_of(rulesOfSource, isAskedFor));
}

// These spoil one line, and leave the rest of the file as its author meant it.
bool isConfinedToItsLine(const Diagnostic& diagnostic) {
  constexpr std::array confined{
      Code::UnknownSentence, Code::UnquotedValue, Code::MissingCheck,   Code::WrongKind,
      Code::MissingUse,      Code::NotDirect,     Code::WrongType,      Code::BadValue,
      Code::BadKeys,         Code::BadRegex,      Code::BadChoice,      Code::UnknownName,
      Code::BadTarget,       Code::WrongRole,     Code::BadContainment, Code::AmbiguousSentence};
  return diagnostic.severity != Severity::Error || llvm::is_contained(confined, diagnostic.code);
}

bool canBeLinted(const check::Checked& checked) {
  return checked.plan || (checked.unit && llvm::all_of(checked.diagnostics, isConfinedToItsLine));
}

void applyLevels(const Config& config, std::vector<Diagnostic>& diagnostics) {
  std::erase_if(diagnostics, [&](const Diagnostic& each) { return isOff(config, each.code); });
  for (Diagnostic& diagnostic : diagnostics) {
    const auto level = config.lintLevels.find(diagnostic.code);
    if (level != config.lintLevels.end()) diagnostic.severity = *level->second;
  }
}

}  // namespace

const AppLabels* Linter::labelsOf(const Config& config) {
  if (!needsSource(config)) return nullptr;
  std::vector<std::string> key = config.sources;
  llvm::append_range(key, config.knownLabels);
  std::shared_ptr<const AppLabels>& labels = labels_[key];
  if (!labels) labels = std::make_shared<AppLabels>(readAppStrings(config), config.knownLabels);
  return labels.get();
}

void Linter::setWholeProject(std::span<const check::Checked> files) {
  if (llvm::any_of(files, [](const check::Checked& file) { return hasErrors(file.diagnostics); })) return;
  usedInProject_.emplace();
  for (const check::Checked& file : files) {
    if (file.plan || file.unit) addUsedDeclarations(Subject(file), *usedInProject_);
  }
}

std::vector<Diagnostic> Linter::lint(const check::Checked& checked, const Config& config) {
  if (!canBeLinted(checked) || (!checked.unit && hasErrors(checked.diagnostics))) return checked.diagnostics;
  const AppLabels* labels = labelsOf(config);
  Subject subject(checked);
  for (const Diagnostic& own : checked.diagnostics) subject.diagnostics.add(own);
  lintTests(subject);
  lintFlakiness(subject);
  lintUnused(subject);
  lintValues(subject, labels);
  if (usedInProject_) lintUnusedInProject(subject, *usedInProject_);

  std::set<Code> notRun;
  if (!labels) notRun.insert(rulesOfSource.begin(), rulesOfSource.end());
  // What a comment allows may be on the line with the error.
  if (subject.hasErrors()) {
    for (const DiagnosticKind& kind : diagnosticKinds()) notRun.insert(kind.code);
  }
  if (!usedInProject_) notRun.insert(Code::UnusedInProject);
  std::vector<Diagnostic> diagnostics = checked.unit
                                            ? applyAllowances(checked.unit->tree, subject.diagnostics.sorted(), notRun)
                                            : subject.diagnostics.sorted();
  applyLevels(config, diagnostics);
  return diagnostics;
}

std::vector<Diagnostic> Linter::lintCode(std::span<const check::Checked> files, const Config& config) {
  const AppLabels* labels = isOff(config, Code::UnknownLabelInCode) ? nullptr : labelsOf(config);
  if (!labels) return {};
  std::vector<Diagnostic> diagnostics = lintCodeNames(config.folder, files, *labels);
  applyLevels(config, diagnostics);
  return diagnostics;
}

}  // namespace uit::lint
