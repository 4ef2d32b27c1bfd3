#include "compiler/lsp/occurrences.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/lsp/workspace.h"

namespace uit::lsp {
namespace {

using syntax::Line;

// The NAME of a sentence that starts with `NAME:`.
Range qualifierOf(const SourceFile& file, syntax::Atoms atoms) {
  for (const char* keyword : {"maybe", "check", "not"}) {
    if (!atoms.empty() && syntax::spells(file, atoms[0], keyword)) atoms = atoms.drop_front();
  }
  if (atoms.empty() || atoms[0].kind != syntax::Node::Word) return {};
  const Range name = syntax::takeName(atoms);
  return atoms.size() > 1 && syntax::spells(file, atoms[0], ":") ? name : Range();
}

void addVocabularies(const check::Unit& unit, std::vector<Occurrence>& found) {
  forEachLine(unit.tree.lines, [&](const Line& line) {
    const Range name = syntax::namesVocabulary(line.kind) ? line.name : qualifierOf(unit.file(), line.rest);
    if (name == Range()) return;
    const bool declares = line.kind == Line::Vocabulary;
    const check::Unit* named = declares ? &unit : unit.library.find(unit.file().text(name));
    const auto isItsWord = [&](const check::Annotations::Call& call) { return call.words.begin == name.begin; };
    if (!named || llvm::any_of(unit.annotations.calls, isItsWord)) return;
    found.push_back({.kind = Occurrence::Vocabulary,
                     .range = name,
                     .declares = declares,
                     .file = &named->file(),
                     .declaration = named->nameRange,
                     .vocabulary = named});
  });
}

Occurrence ofStep(Occurrence::Kind kind, Range range, const DeclaredStep& step, std::size_t wording,
                  const check::Annotations::Call* call) {
  return {kind, range, call == nullptr, step.file.get(), step.idRange, nullptr, &step, wording, call};
}

}  // namespace

bool Occurrence::standsForSameAs(const Occurrence& other) const {
  return declaration == other.declaration && isSameFile(file->path(), other.file->path());
}

std::vector<Occurrence> occurrencesIn(const check::Unit& unit) {
  std::vector<Occurrence> found;
  for (const check::Annotations::Name& name : unit.annotations.names)
    found.push_back({Occurrence::Name, name.range, name.declares, name.file, name.declaration, name.value});
  for (const check::Annotations::Call& call : unit.annotations.calls)
    found.push_back(ofStep(Occurrence::Sentence, call.words, *call.step, call.wording, &call));
  for (const DeclaredStep& step : unit.steps) {
    found.push_back(ofStep(Occurrence::StepId, step.idRange, step, 0, nullptr));
    for (std::size_t wording = 0; wording < step.wordingRanges.size(); ++wording)
      found.push_back(ofStep(Occurrence::Sentence, step.wordingRanges[wording], step, wording, nullptr));
  }
  addVocabularies(unit, found);
  std::ranges::stable_sort(found, {},
                           [](const Occurrence& each) { return std::pair(each.range.begin, each.range.end); });
  const auto repeats = [](const Occurrence& one, const Occurrence& other) { return one.range == other.range; };
  found.erase(std::unique(found.begin(), found.end(), repeats), found.end());
  return found;
}

std::optional<Occurrence> occurrenceAt(const check::Unit& unit, std::uint32_t offset) {
  std::optional<Occurrence> innermost;
  for (const Occurrence& each : occurrencesIn(unit)) {
    if (touches(each.call ? each.call->range : each.range, offset)) innermost = each;
  }
  return innermost;
}

void forEachLine(llvm::ArrayRef<Line> lines, llvm::function_ref<void(const Line&)> visit) {
  for (const Line& line : lines) {
    visit(line);
    forEachLine(line.body, visit);
  }
}

Range extentOf(const Line& line) {
  if (line.end != Range()) return line.range.to(line.end);
  return line.body.empty() ? line.range : line.range.to(extentOf(line.body.back()));
}

}  // namespace uit::lsp
