#include "compiler/lsp/labels.h"

#include "compiler/lint/app_strings.h"
#include "compiler/lint/names.h"
#include "compiler/source/unicode.h"

namespace uit::lsp {
namespace {

std::vector<std::string> textsIn(const check::Annotations::Value& written) {
  if (written.range == Range() || !written.value || !plan::isConstant(written.value)) return {};
  const plan::Type& type = written.value->type;
  if (type.kind == plan::Type::Secret || (!type.isText() && !type.is(plan::Type::Path))) return {};
  const Value& value = written.value->value;
  return value.is<Text>() ? std::vector{value.get<Text>()} : value.as<Path>();
}

}  // namespace

void KnownTexts::add(const check::Unit& unit) {
  for (const check::Annotations::TargetPart& part : unit.annotations.targetParts) {
    for (std::string& name : textsIn(part.name)) names.emplace(part.role, std::move(name));
  }
  for (const check::Annotations::Call& call : unit.annotations.calls) {
    for (int index = 0; index < std::ssize(call.arguments); ++index) {
      for (std::string& text : textsIn(call.arguments[index]))
        arguments[{call.step->fullName(), index}].insert(std::move(text));
    }
  }
}

const std::set<std::string>& Labels::ofApp(const Config& config) {
  constexpr std::size_t longestName = 60;
  const auto [entry, isNew] = bySources_.try_emplace(config.sources);
  if (!isNew || config.sources.empty()) return entry->second;
  try {
    for (const lint::AppString& string : lint::readAppStrings(config)) {
      const std::string name = lint::tidyName(lint::withoutMnemonic(string.text));
      const bool isPattern = name.find_first_of("%{<") != std::string::npos;
      if (!name.empty() && !isPattern && !string.isId && countCodePoints(name) <= longestName)
        entry->second.insert(name);
    }
  } catch (const Refusal&) {
    // The buffer's diagnostics already say why.
  }
  return entry->second;
}

KnownTexts Labels::of(Workspace& workspace) {
  if (!onDisk_) {
    onDisk_.emplace();
    workspace.forEachUnit([&](const check::Checked& checked) {
      if (!workspace.documentAt(checked.file->path())) onDisk_->add(*checked.unit);
    });
  }
  KnownTexts known = *onDisk_;
  for (const auto& [path, document] : workspace.documents()) {
    if (const check::Checked checked = workspace.check(path); checked.unit) known.add(*checked.unit);
  }
  return known;
}

}  // namespace uit::lsp
