// Hover, definition and references.
#include <nlohmann/json.hpp>

#include "compiler/lsp/features.h"

namespace uit::lsp {
namespace {

// A fence longer than any run of backticks in the code.
std::string codeBlock(const std::string& code) {
  std::string fence = "```";
  while (code.find(fence) != std::string::npos) fence += '`';
  return fmt::format("{0}uit\n{1}\n{0}\n", fence, code);
}

std::string asMarkdown(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    if (llvm::StringRef("\\`*_[]<>#&~|").contains(character)) escaped += '\\';
    escaped += character;
  }
  return escaped;
}

struct Documentation {
  std::vector<std::string> code;
  std::string about;
  // A step's full name.
  std::string origin;
};

Json markupOf(const Documentation& documentation, bool inMarkdown) {
  std::string text;
  for (const std::string& code : documentation.code) text += inMarkdown ? codeBlock(code) : code + "\n";
  text += inMarkdown ? asMarkdown(documentation.about) : documentation.about;
  if (!documentation.origin.empty()) text += fmt::format("\n\n{0}{1}{0}", inMarkdown ? "`" : "", documentation.origin);
  return {{"kind", inMarkdown ? "markdown" : "plaintext"}, {"value", text}};
}

Documentation documentationOfName(const Occurrence& name) {
  const SourceFile& file = *name.file;
  const std::string type = name.value && !name.value->type.isError() ? ": " + plan::spell(name.value->type) : "";
  const llvm::StringRef line = llvm::StringRef(file.text(file.lineRange(file.lineOf(name.declaration.begin)))).trim();
  return {{std::string(file.text(name.declaration)) + type, line.str()}};
}

Json hoverContentsOf(const Occurrence& occurrence, bool inMarkdown) {
  if (occurrence.step) return documentationOf(*occurrence.step, inMarkdown);
  if (!occurrence.vocabulary) return markupOf(documentationOfName(occurrence), inMarkdown);
  const plan::Vocabulary& vocabulary = occurrence.vocabulary->vocabulary;
  return markupOf({{"vocabulary " + vocabulary.name}, vocabulary.about}, inMarkdown);
}

}  // namespace

std::uint32_t Request::offset() const { return workspace.client.offsetOf(file, params.at("position")); }

Json Request::toJson(Range range) const { return workspace.client.toJson(file, range); }

Json locationOf(const Workspace& workspace, const SourceFile& file, Range range) {
  return {{"uri", workspace.uriOf(file)}, {"range", workspace.client.toJson(file, range)}};
}

Json documentationOf(const DeclaredStep& step, bool inMarkdown) {
  std::string declaration = fmt::format("{} {}", kindWord(step.kind), step.id);
  for (std::size_t wording = 0; wording < step.wordings.size(); ++wording) {
    declaration += fmt::format("{} \"{}\"", wording == 0 ? "" : "\n  alias", spellSentence(step, wording));
    if (wording == 0 && step.kind == plan::Step::Read) declaration += " returns " + plan::spell(step.result);
  }
  return markupOf({{declaration}, step.about, step.vocabulary->name.empty() ? "" : step.fullName()}, inMarkdown);
}

Json hover(const Request& request) {
  const std::optional<Occurrence> found = occurrenceAt(request.unit, request.offset());
  if (!found) return nullptr;
  return {{"contents", hoverContentsOf(*found, request.workspace.client.hoversInMarkdown)},
          {"range", request.toJson(found->call ? found->call->range : found->range)}};
}

Json definition(const Request& request) {
  const std::optional<Occurrence> found = occurrenceAt(request.unit, request.offset());
  return found ? Json::array({locationOf(request.workspace, *found->file, found->declaration)}) : Json();
}

Json references(const Request& request) {
  const std::optional<Occurrence> wanted = occurrenceAt(request.unit, request.offset());
  if (!wanted) return nullptr;
  const bool withDeclaration = request.params.value("/context/includeDeclaration"_json_pointer, false);
  Json locations = Json::array();
  request.workspace.forEachUnit([&](const check::Checked& checked) {
    for (const Occurrence& each : occurrencesIn(*checked.unit)) {
      const bool counts = !each.declares || (withDeclaration && each.kind != Occurrence::Sentence);
      if (counts && each.standsForSameAs(*wanted))
        locations.push_back(locationOf(request.workspace, *checked.file, each.range));
    }
  });
  return locations;
}

Json highlights(const Request& request) {
  const std::optional<Occurrence> wanted = occurrenceAt(request.unit, request.offset());
  if (!wanted) return nullptr;
  Json ranges = Json::array();
  for (const Occurrence& each : occurrencesIn(request.unit)) {
    if (each.standsForSameAs(*wanted)) ranges.push_back({{"range", request.toJson(each.range)}});
  }
  return ranges;
}

}  // namespace uit::lsp
