// Diagnostics, and the edits that answer them: quick fixes, declaring a step, and formatting.
#include <llvm/ADT/StringExtras.h>

#include <nlohmann/json.hpp>

#include "compiler/format/format.h"
#include "compiler/lsp/features.h"
#include "compiler/lsp/new_step.h"

namespace uit::lsp {
namespace {

Json quickFix(const Request& request, const Diagnostic& diagnostic, std::string title, const SourceFile& file,
              const std::vector<Edit>& edits) {
  title[0] = llvm::toUpper(title[0]);
  Json action{{"title", title},
              {"kind", "quickfix"},
              {"diagnostics", Json::array({diagnosticToJson(request.workspace, diagnostic)})}};
  action["edit"]["changes"][request.workspace.uriOf(file)] = request.workspace.client.toJson(file, edits);
  return action;
}

void addDeclarations(const Request& request, const Diagnostic& diagnostic, Json& actions) {
  std::vector<const check::Unit*> homes{&request.unit};
  for (const check::Unit::Use& use : request.unit.uses) homes.push_back(use.unit);
  for (const check::Unit* home : homes) {
    const std::optional<Edit> edit = declareStep(request.unit, diagnostic.range, *home);
    const std::string place = home == &request.unit ? "this file" : home->vocabulary.name;
    if (edit) actions.push_back(quickFix(request, diagnostic, "declare this step in " + place, home->file(), {*edit}));
  }
}

}  // namespace

Json diagnosticToJson(const Workspace& workspace, const Diagnostic& diagnostic) {
  std::string message = diagnostic.message;
  Json related = Json::array();
  for (const Note& note : diagnostic.notes) {
    if (note.file) {
      related.push_back({{"location", locationOf(workspace, *note.file, note.range)}, {"message", note.message}});
    } else {
      message += "\n" + note.message;
    }
  }
  return {{"range", workspace.client.toJson(*diagnostic.file, diagnostic.range)},
          {"severity", diagnostic.severity == Severity::Error     ? 1
                       : diagnostic.severity == Severity::Warning ? 2
                                                                  : 3},
          {"code", kindOf(diagnostic.code).name},
          {"source", "uit"},
          {"message", message},
          {"relatedInformation", related}};
}

Json codeActions(const Request& request, std::span<const Diagnostic> findings) {
  const SourceFile& file = request.file;
  const Range asked = request.workspace.client.rangeOf(file, request.params.at("range"));
  Json actions = Json::array();
  for (const Diagnostic& diagnostic : findings) {
    if (file.lineOf(diagnostic.range.end) < file.lineOf(asked.begin) ||
        file.lineOf(diagnostic.range.begin) > file.lineOf(asked.end))
      continue;
    if (diagnostic.fix) {
      actions.push_back(quickFix(request, diagnostic, diagnostic.fix->title, file, diagnostic.fix->edits));
      actions.back()["isPreferred"] = !diagnostic.fix->isGuess;
    }
    // A new sentence that resembles a known one is reported as a slip in one of its values.
    const bool mayBeNew = diagnostic.code == Code::UnknownSentence || diagnostic.code == Code::BadTarget ||
                          diagnostic.code == Code::UnquotedValue;
    if (mayBeNew) addDeclarations(request, diagnostic, actions);
  }
  if (request.workspace.client.takesActionLiterals) return actions;
  for (Json& action : actions)
    action = {{"title", action["title"]}, {"command", applyEditCommand}, {"arguments", Json::array({action["edit"]})}};
  return actions;
}

Json formatting(const Request& request) {
  const SourceFile& file = request.file;
  const std::optional<std::string> formatted = format::formatSource(request.checked.file);
  if (!formatted || *formatted == file.text()) return Json::array();
  llvm::StringRef text = *formatted;
  text.consume_front(file.text().substr(0, file.start()));
  return request.workspace.client.toJson(
      file, {Edit{{file.start(), static_cast<std::uint32_t>(file.text().size())}, text.str()}});
}

}  // namespace uit::lsp
