#include "compiler/lint/source_names.h"

#include <llvm/ADT/STLExtras.h>

namespace uit::lint {
namespace {

Code ruleOf(Purpose purpose) {
  if (purpose.kind == Purpose::Id) return Code::UnknownId;
  if (purpose.kind == Purpose::Breakpoint) return Code::UnknownBreakpoint;
  if (purpose.role == Role::Label) return Code::UnknownCaption;
  if (purpose.role == Role::Cell || purpose.role == Role::Header) return Code::UnknownColumn;
  return isContainer(purpose.role) ? Code::UnknownContainer : Code::UnknownLabel;
}

// The parts of Qt's own file, colour and font dialogs.
bool isPartOfQtDialog(std::string_view name) {
  return llvm::is_contained(std::array{"Type", "Date Modified", "Files", "Sidebar", "Effects"}, name);
}

bool isInSource(const AppLabels& labels, const std::string& name, Purpose purpose) {
  const Code rule = ruleOf(purpose);
  if (rule == Code::UnknownId) return labels.hasId(name);
  if (rule == Code::UnknownBreakpoint) return labels.hasExactly(name);
  return labels.has(name, purpose.match) || (rule != Code::UnknownLabel && isPartOfQtDialog(name));
}

}  // namespace

void expectInSource(const AppLabels& labels, const std::string& name, Purpose purpose,
                    llvm::function_ref<Diagnostic&(Code, const std::string&)> report) {
  if (isInSource(labels, name, purpose)) return;
  const char* relation = purpose.match == NameMatch::Whole      ? "is"
                         : purpose.match == NameMatch::Starting ? "starts with"
                                                                : "contains";
  std::string message = fmt::format("no {} in the app's source {} {}", purpose.kind == Purpose::Id ? "id" : "string",
                                    relation, excerpt(spellText(name)));
  const AppLabels::Label* near = purpose.kind == Purpose::Id ? labels.nearestId(name) : labels.nearest(name);
  if (near) message += "; the nearest is " + excerpt(spellText(near->name));
  Diagnostic& finding = report(ruleOf(purpose), message);
  if (!near) return;
  if (near->file) finding.note(excerpt(spellText(near->name)) + " is here", near->file, near->range);
  // The nearest string may be another element's, so --fix must leave it.
  if (finding.file->text(finding.range) == spellText(name) && near->name.find_first_of("%{") == std::string::npos)
    finding.replace(finding.range, spellText(near->name), true);
}

}  // namespace uit::lint
