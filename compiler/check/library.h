// The vocabularies that a script can see, checked and linked. Once made it is only read, so threads can share it.
#pragma once

#include <map>
#include <mutex>

#include "compiler/check/unit.h"

namespace uit::check {

class Library {
 public:
  explicit Library(const std::vector<SourcePtr>& sources) : Library(sources, false) {}
  // The vocabularies of stdlib/, which every file sees.
  static const Library& standard();

  const std::deque<Unit>& units() const { return units_; }
  // The vocabularies that a `use` can name.
  std::vector<const plan::Vocabulary*> vocabularies() const;
  // The vocabulary of this name in this library, else in the standard one. Letter case does not count.
  const Unit* find(std::string_view name) const;
  // A vocabulary that was refused because this one has its name.
  const Unit* namesakeOf(const Unit& unit) const;
  // The step of this full name, such as "uit-ui:click".
  const DeclaredStep* findStep(std::string_view fullName) const;

  std::shared_ptr<const UsedSentences> sentencesOf(std::vector<const Unit*> units) const;
  const SentenceTrie& standardSentences() const;

 private:
  Library(const std::vector<SourcePtr>& sources, bool standard);
  void name(Unit& unit);
  void evaluateConstants();

  bool standard_;
  std::deque<Unit> units_;
  llvm::StringMap<const Unit*> byName_;
  std::map<const Unit*, const Unit*> namesakes_;
  SentenceTrie standardSentences_;
  mutable std::mutex mutex_;
  mutable std::map<std::vector<const Unit*>, std::shared_ptr<const UsedSentences>> usedSentences_;
};

using LibraryPtr = std::shared_ptr<const Library>;

}  // namespace uit::check
