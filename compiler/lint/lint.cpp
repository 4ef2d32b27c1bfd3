#include "compiler/lint/lint.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/lint/allowances.h"
#include "compiler/lint/app_labels.h"
#include "compiler/lint/rules.h"

namespace uit::lint {
namespace {

bool isOff(const Config& config, Code rule) {
  const auto level = config.lintLevels.find(rule);
  return level != config.lintLevels.end() && !level->second;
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
  if (config.sources.empty() || isOff(config, Code::UnknownLabel)) return nullptr;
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
  if (hasErrors(checked.diagnostics) || (!checked.plan && !checked.unit)) return checked.diagnostics;
  const AppLabels* labels = labelsOf(config);
  Subject subject(checked);
  for (const Diagnostic& own : checked.diagnostics) subject.diagnostics.add(own);
  lintTests(subject);
  lintFlakiness(subject);
  lintUnused(subject);
  lintValues(subject, labels);
  if (usedInProject_) lintUnusedInProject(subject, *usedInProject_);

  std::set<Code> notRun;
  if (!labels) notRun.insert(Code::UnknownLabel);
  if (!usedInProject_) notRun.insert(Code::UnusedInProject);
  std::vector<Diagnostic> diagnostics = checked.unit
                                            ? applyAllowances(checked.unit->tree, subject.diagnostics.sorted(), notRun)
                                            : subject.diagnostics.sorted();
  applyLevels(config, diagnostics);
  return diagnostics;
}

}  // namespace uit::lint
