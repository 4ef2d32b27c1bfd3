// What a file gets from the vocabularies it uses: their sentences and their providers.
#include <llvm/ADT/STLExtras.h>

#include "compiler/check/library.h"
#include "compiler/check/phases.h"
#include "compiler/diagnostics/nearest.h"

namespace uit::check {
namespace {

void reportUnknownVocabulary(const Library& library, std::string_view name, Range range, Diagnostics& diagnostics) {
  Diagnostic& error = diagnostics.report(Code::UnknownVocabulary, range, "no vocabulary is named {}", excerpt(name));
  std::vector<std::string> names;
  for (const Unit& unit : library.units()) {
    if (!unit.vocabulary.name.empty()) {
      if (library.find(unit.vocabulary.name) == &unit) names.push_back(unit.vocabulary.name);
    } else if (const auto& errors = unit.diagnostics.all(); !errors.empty()) {
      error.note("this vocabulary has no name that can be read: " + errors[0].message, errors[0].file, errors[0].range);
    }
  }
  const std::optional<Respelling> meant = respelling(name, names);
  if (meant && diagnostics.file()->text(range) == name) error.replace(range, meant->word, meant->isGuess);
  error.note(names.empty()
                 ? "uit looks in the .uitv files beside this one, and in the `vocabularies` folders of uit.toml"
                 : "the vocabularies here are " + excerpt(listOf(names, "and")));
}

void reportOverlapAt(Range range, const Overlap& overlap, Diagnostics& diagnostics) {
  Diagnostic& error =
      diagnostics.report(Code::Overlap, range, "{} and {} both match the line: {}", overlap.one->step->fullName(),
                         overlap.other->step->fullName(), overlap.witness);
  for (const SentenceTrie::Ending* ending : {overlap.one, overlap.other}) {
    const DeclaredStep& step = *ending->step;
    if (step.file == diagnostics.file()) continue;
    error.note(step.id + " is declared here", step.file, step.wordingRanges[ending->wording]);
  }
}

}  // namespace

const Unit* expectVocabulary(const Library& library, std::string_view name, Range range, Diagnostics& diagnostics) {
  const Unit* unit = library.find(name);
  if (!unit) {
    reportUnknownVocabulary(library, name, range, diagnostics);
  } else if (const Unit* namesake = library.namesakeOf(*unit)) {
    diagnostics.report(Code::BadVocabularyName, range, "two vocabularies are named {}", unit->vocabulary.name)
        .note("one is here", unit->diagnostics.file(), unit->nameRange)
        .note("the other is here", namesake->diagnostics.file(), namesake->nameRange);
    return nullptr;
  }
  return unit;
}

void Unit::addUse(const Unit& other, Range range) {
  if (&other == this || other.vocabulary.standard || llvm::is_contained(vocabulary.uses, &other.vocabulary)) return;
  uses.push_back({&other, range});
  vocabulary.uses.push_back(&other.vocabulary);
}

void resolveUses(Unit& unit) {
  for (const syntax::Line& line : unit.tree.lines) {
    if (line.kind != syntax::Line::Use) continue;
    const Unit* used = expectVocabulary(unit.library, unit.file().text(line.name), line.name, unit.diagnostics);
    if (used) {
      unit.addUse(*used, line.name);
    } else {
      unit.failedUse = std::make_shared<Diagnostic>(unit.diagnostics.all().back());
    }
  }
}

const SentenceTrie& Unit::sentencesAlone() const {
  if (!vocabulary.standard) return sentences;
  std::call_once(fillsStandardSentences_, [&] {
    for (const DeclaredStep& step : steps) standardSentences_.add(step);
  });
  return standardSentences_;
}

void gatherSentences(Unit& unit) {
  if (unit.uses.empty()) return;
  std::vector<const Unit*> units;
  units.reserve(unit.uses.size());
  for (const Unit::Use& use : unit.uses) units.push_back(use.unit);
  unit.used = unit.library.sentencesOf(units);
  for (const Overlap& overlap : unit.used->overlaps) {
    const auto later = llvm::find_if(llvm::reverse(unit.uses), [&](const Unit::Use& use) {
      return &use.unit->vocabulary == overlap.one->step->vocabulary ||
             &use.unit->vocabulary == overlap.other->step->vocabulary;
    });
    reportOverlapAt(later->range, overlap, unit.diagnostics);
  }
  if (unit.steps.empty()) return;
  for (const Overlap& overlap : findOverlaps(unit.sentences, *unit.used->trie)) {
    const SentenceTrie::Ending& own = overlap.one->step->vocabulary == &unit.vocabulary ? *overlap.one : *overlap.other;
    reportOverlapAt(own.step->wordingRanges[own.wording], overlap, unit.diagnostics);
  }
}

std::vector<const plan::Step*> findProviders(const std::vector<Unit::Use>& sources, Diagnostics& diagnostics) {
  std::vector<const plan::Step*> providers;
  for (const Unit::Use& source : sources) {
    for (const DeclaredStep& step : source.unit->steps) {
      if (step.provides.empty()) continue;
      const auto other =
          llvm::find_if(providers, [&](const plan::Step* each) { return each->provides == step.provides; });
      if (other == providers.end()) {
        providers.push_back(&step);
      } else if (*other != &step && (*other)->vocabulary != step.vocabulary) {
        diagnostics
            .report(Code::DuplicateProvider, source.range, "both {} and {} provide {}", (*other)->fullName(),
                    step.fullName(), step.provides)
            .note("one is here", declared(**other).file, declared(**other).idRange);
      }
    }
  }
  return providers;
}

}  // namespace uit::check
