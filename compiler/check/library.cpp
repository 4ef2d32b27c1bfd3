#include "compiler/check/library.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/xxhash.h>

#include "compiler/check/phases.h"
#include "compiler/source/unicode.h"
#include "compiler/syntax/text.h"

namespace uit::check {
namespace {

// A file's meaning leaves out its line ends, indentation, kind of quotes and comments.
void appendMeaning(std::string& meaning, const SourceFile& file, syntax::Atoms nodes) {
  for (const syntax::Node& node : nodes) {
    meaning += static_cast<char>(node.kind + 1);
    if (node.isText() && node.kind != syntax::Node::Text) {
      meaning += syntax::rawValue(file, node);
    } else if (node.children().empty() && node.kind != syntax::Node::Text) {
      meaning += file.text(node.range);
    }
    appendMeaning(meaning, file, node.children());
    meaning += '\0';
  }
}

void appendMeaning(std::string& meaning, const SourceFile& file, const std::vector<syntax::Line>& lines) {
  for (const syntax::Line& line : lines) {
    appendMeaning(meaning, file, line.atoms);
    meaning += '{';
    appendMeaning(meaning, file, line.body);
    meaning += '}';
  }
}

void hashVocabularies(std::deque<Unit>& units) {
  const auto hasCode = [](const Unit& unit) {
    return llvm::any_of(unit.steps, [](const DeclaredStep& step) { return step.isCode; });
  };
  if (llvm::none_of(units, hasCode)) return;
  llvm::DenseMap<const plan::Vocabulary*, std::uint64_t> ownHashes;
  for (const Unit& unit : units) {
    std::string meaning;
    appendMeaning(meaning, unit.file(), unit.tree.lines);
    ownHashes[&unit.vocabulary] = llvm::xxHash64(meaning);
  }
  for (Unit& unit : units) {
    if (!hasCode(unit)) continue;
    std::uint64_t hash = 0;
    for (const plan::Vocabulary* reached : plan::vocabulariesReached(unit.vocabulary))
      hash += ownHashes.lookup(reached);
    unit.vocabulary.hash = fmt::format("{:016x}", hash);
  }
}

void refuseScriptLines(Unit& unit) {
  using syntax::Line;
  for (const Line& line : unit.tree.lines) {
    if (line.kind == Line::App || syntax::isTestOrHook(line.kind)) {
      unit.diagnostics.report(Code::Misplaced, line.range, "this belongs in a script (.uit), not in a vocabulary");
    } else if (line.kind == Line::Vocabulary && line.name != unit.nameRange) {
      unit.diagnostics.report(Code::Misplaced, line.range, "a file holds one vocabulary");
    }
  }
}

}  // namespace

Library::Library(const std::vector<SourcePtr>& sources, bool standard) : standard_(standard) {
  std::vector<Unit*> all;
  for (const SourcePtr& source : sources) {
    Unit& unit = *all.emplace_back(&units_.emplace_back(source, *this));
    unit.tree = syntax::parse(unit.diagnostics);
    unit.vocabulary.file = source->path();
    unit.vocabulary.standard = standard;
    unit.annotates = !standard;
    name(unit);
    refuseScriptLines(unit);
  }
  for (Unit& unit : units_) resolveUses(unit);
  evaluateConstants();
  for (Unit& unit : units_) declareSteps(unit);
  if (standard) {
    for (const Unit& unit : units_)
      llvm::for_each(unit.steps, [&](const DeclaredStep& step) { standardSentences_.add(step); });
  }
  for (Unit& unit : units_) gatherSentences(unit);
  for (Unit& unit : units_) checkStepBodies(unit);
  linkSteps(all);
  hashVocabularies(units_);
}

const Library& Library::standard() {
  static const Library* const library = [] {
    const std::pair<const char*, const char*> texts[] = {
#include "standard_sources.inc"
    };
    std::vector<SourcePtr> sources;
    for (const auto& [path, text] : texts) sources.push_back(std::make_shared<SourceFile>(path, text));
    return new Library(sources, true);  // Never freed: that would only slow the exit.
  }();
  return *library;
}

void Library::name(Unit& unit) {
  const auto line =
      llvm::find_if(unit.tree.lines, [](const auto& each) { return each.kind == syntax::Line::Vocabulary; });
  if (line == unit.tree.lines.end()) {
    if (!unit.tree.lines.empty() || unit.diagnostics.errorCount() == 0) {
      unit.diagnostics.report(Code::BadVocabularyName, unit.file().lineRange(1),
                              "a vocabulary starts with `vocabulary NAME`");
    }
    return;
  }
  unit.nameRange = line->name;
  unit.vocabulary.name = normaliseName(unit.file().text(line->name));
  const std::string key = normaliseWord(unit.vocabulary.name);
  if (!standard_ && key.starts_with("uit-")) {
    unit.diagnostics.report(Code::BadVocabularyName, line->name,
                            "names that start with uit- belong to the standard library");
  } else if (const Unit* first = byName_.try_emplace(key, &unit).first->second; first != &unit) {
    namesakes_.emplace(first, &unit);
    unit.diagnostics.report(Code::BadVocabularyName, line->name, "another vocabulary is named {}", unit.vocabulary.name)
        .note("the other one is here", first->diagnostics.file(), first->nameRange);
  }
}

// A vocabulary's constants may use those of the vocabularies it uses, so those go first.
void Library::evaluateConstants() {
  llvm::DenseMap<const Unit*, Unit*> waiting;
  for (Unit& unit : units_) waiting[&unit] = &unit;
  for (Unit& root : units_) {
    std::vector<std::pair<Unit*, std::size_t>> path;
    if (waiting.erase(&root)) path.emplace_back(&root, 0);
    while (!path.empty()) {
      auto& [unit, next] = path.back();
      if (next == unit->uses.size()) {
        defineConstants(*unit);
        path.pop_back();
      } else if (Unit* used = waiting.lookup(unit->uses[next++].unit)) {
        waiting.erase(used);
        path.emplace_back(used, 0);
      }
    }
  }
}

const Unit* Library::find(std::string_view name) const {
  const Unit* unit = byName_.lookup(normaliseWord(name));
  return unit || standard_ ? unit : standard().find(name);
}

std::vector<const plan::Vocabulary*> Library::vocabularies() const {
  std::vector<const plan::Vocabulary*> named;
  for (const Unit& unit : units_) {
    if (find(unit.vocabulary.name) == &unit) named.push_back(&unit.vocabulary);
  }
  return named;
}

const Unit* Library::namesakeOf(const Unit& unit) const {
  const auto found = namesakes_.find(&unit);
  return found == namesakes_.end() ? nullptr : found->second;
}

const DeclaredStep* Library::findStep(std::string_view fullName) const {
  const auto [vocabulary, id] = llvm::StringRef(fullName).split(':');
  const Unit* unit = find(vocabulary);
  return unit ? unit->stepsById.lookup(normaliseName(id)) : nullptr;
}

std::shared_ptr<const UsedSentences> Library::sentencesOf(std::vector<const Unit*> units) const {
  llvm::sort(units, [](const Unit* one, const Unit* other) { return one->vocabulary.name < other->vocabulary.name; });
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const UsedSentences>& known = usedSentences_[units];
  if (known) return known;
  auto sentences = std::make_shared<UsedSentences>();
  if (units.size() == 1) {
    sentences->trie = &units.front()->sentencesAlone();
  } else {
    for (const Unit* unit : units)
      llvm::for_each(unit->steps, [&](const DeclaredStep& step) { sentences->joined.add(step); });
    sentences->overlaps = findOverlaps(sentences->joined, sentences->joined);
  }
  return known = std::move(sentences);
}

const SentenceTrie& Library::standardSentences() const {
  return standard_ ? standardSentences_ : standard().standardSentences_;
}

}  // namespace uit::check
