// Writes what is generated from stdlib/: uit-stdlib [header FILE] [source FILE] [manual FILE].
// It also proves the standard sentences, which uit itself takes on trust to start faster.
#include <fstream>

#include "compiler/check/library.h"
#include "compiler/diagnostics/render.h"
#include "compiler/emit/cpp.h"

namespace uit {
namespace {

bool isSound(const check::Library& library) {
  std::string faults;
  for (const check::Unit& unit : library.units()) {
    for (const Diagnostic& diagnostic : unit.diagnostics.all()) faults += renderText(diagnostic);
  }
  for (const Overlap& overlap : findOverlaps(library.standardSentences(), library.standardSentences())) {
    faults += fmt::format("{} and {} both match the line: {} (a new step needs `trait since-0-2`)\n",
                          overlap.one->step->fullName(), overlap.other->step->fullName(), overlap.witness);
  }
  fmt::print(stderr, "{}", faults);
  return faults.empty();
}

std::string manualRowOf(const DeclaredStep& step) {
  std::string sentences;
  for (std::size_t wording = 0; wording < step.wordings.size(); ++wording) {
    sentences += fmt::format("{}`{}`", wording == 0 ? "" : "<br>", spellSentence(step, wording));
  }
  const std::string kind =
      step.kind == plan::Step::Read ? "read: " + plan::spell(step.result) : std::string(kindWord(step.kind));
  return fmt::format("| {} | {}{} | {} | `{}` |\n", sentences, kind,
                     step.takesInput   ? " †"
                     : step.hasEffects ? " ‡"
                                       : "",
                     step.about, step.id);
}

std::string manualOf(const check::Library& library) {
  std::string page = R"(# The standard sentences

<!-- Generated from stdlib/ by the build target update-sentences. -->

These need no `use`. A project's own sentence hides a standard one, which `uit-ui: SENTENCE` still reaches.
[The language](language.md) explains acts, checks, reads and types, and [Targets](targets.md) how to name an element.
The id is a step's name in recordings (`uit-ui:click`) and in C++ (`uit_ui::click`).

† may end in `directly`. ‡ has side effects, so it cannot stand in the body of a check.
)";
  for (const check::Unit& unit : library.units()) {
    page += fmt::format("\n## {}\n\n{}.\n\n| sentence | kind | meaning | id |\n|---|---|---|---|\n",
                        unit.vocabulary.name, unit.vocabulary.about);
    for (const DeclaredStep& step : unit.steps) page += manualRowOf(step);
  }
  return page;
}

}  // namespace
}  // namespace uit

int main(int count, char** arguments) {
  const uit::check::Library& library = uit::check::Library::standard();
  if (!uit::isSound(library)) return 1;
  std::vector<const uit::plan::Vocabulary*> vocabularies;
  for (const uit::check::Unit& unit : library.units()) vocabularies.push_back(&unit.vocabulary);
  for (int index = 1; index + 1 < count; index += 2) {
    const std::string_view what = arguments[index];
    std::ofstream file(arguments[index + 1], std::ios::binary);
    file << (what == "header"   ? uit::emit::vocabularyHeader(vocabularies)
             : what == "source" ? uit::emit::vocabularySource(vocabularies)
                                : uit::manualOf(library));
    if (!file.flush()) return 1;
  }
  return 0;
}
