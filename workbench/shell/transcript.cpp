#include "workbench/shell/transcript.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/format/format.h"

namespace uit::shell {
namespace {

bool needsVocabulary(const Entry& entry, const plan::Script& host, const plan::Vocabulary& vocabulary) {
  const check::Annotations& notes = entry.typed.unit->annotations;
  const auto isItsProvider = [&](const plan::Step* step) {
    return !step->provides.empty() && step->vocabulary == &vocabulary;
  };
  return llvm::any_of(notes.calls, [&](const auto& call) { return call.step->vocabulary == &vocabulary; }) ||
         llvm::any_of(notes.names, [&](const auto& name) { return name.file->path() == vocabulary.file; }) ||
         llvm::any_of(plan::stepsReached({&entry.typed.body}, host.providers), isItsProvider);
}

bool usesName(const Entry& entry, const std::string& wanted) {
  const check::Unit& unit = *entry.typed.unit;
  return llvm::any_of(unit.annotations.names,
                      [&](const auto& name) { return !name.declares && unit.file().text(name.range) == wanted; });
}

}  // namespace

std::string scriptOf(const std::vector<Entry>& entries, const plan::Script& host, const Heading& heading) {
  std::string text = heading.app.empty() ? "" : "app";
  for (const std::string& word : heading.app)
    text += " " + spellText(word) + (&word == &heading.app.back() ? "\n" : "");
  for (const plan::Vocabulary* vocabulary : host.own->uses) {
    if (llvm::any_of(entries, [&](const Entry& entry) { return needsVocabulary(entry, host, *vocabulary); }))
      text += "use " + vocabulary->name + "\n";
  }
  text += fmt::format("{}test {}\n", text.empty() ? "" : "\n", spellText(heading.title));
  for (const auto& given : heading.givenValues) {
    if (llvm::any_of(entries, [&](const Entry& entry) { return usesName(entry, given.first); }))
      text += fmt::format("let {} = {}\n", given.first, given.second);
  }
  int results = 0;
  for (const Entry& entry : entries) {
    if (entry.typed.givesValue) text += fmt::format("let unused_result_{} = ", ++results);
    text += entry.typed.spelling + "\n";
  }
  text += "end\n";
  return format::formatSource(std::make_shared<SourceFile>("test.uit", text)).value_or(text);
}

}  // namespace uit::shell
