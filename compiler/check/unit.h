// One script or vocabulary while it is checked, and afterwards what other files see of it.
#pragma once

#include <llvm/ADT/StringMap.h>

#include <deque>
#include <mutex>

#include "compiler/check/annotations.h"
#include "compiler/syntax/tree.h"
#include "compiler/vocabulary/overlap.h"

namespace uit::check {

class Library;

// What a name stands for.
struct Binding {
  enum Kind { Constant, Parameter, Variable, LoopVariable, Column };

  Kind kind = Constant;
  plan::ExprPtr value;
  SourcePtr file;
  Range range;
  Problem problem;
};

// The sentences of the vocabularies that a file uses. Files that use the same ones share this.
struct UsedSentences {
  // The trie of the only vocabulary in use, or else `joined`.
  const SentenceTrie* trie = &joined;
  SentenceTrie joined;
  std::vector<Overlap> overlaps;
};

struct Unit {
  struct Use {
    const Unit* unit;
    Range range;
  };

  Unit(const SourcePtr& source, const Library& library) : diagnostics(source), library(library) {}

  const SourceFile& file() const { return *diagnostics.file(); }
  // The sentences of this vocabulary and no other, also if it is a standard one.
  const SentenceTrie& sentencesAlone() const;
  // Does nothing for a vocabulary that this file sees already.
  void addUse(const Unit& other, Range range);

  Diagnostics diagnostics;
  const Library& library;
  syntax::Tree tree;
  plan::Vocabulary vocabulary;
  Range nameRange;
  std::vector<Use> uses;
  // A `use` that found nothing. Unknown sentences and names are then that one mistake, not new ones.
  Problem failedUse;
  // Vocabularies that an error has asked for a `use` of, and the last such error.
  std::vector<const Unit*> missingUses;
  Problem missingUse;
  llvm::StringMap<Binding> constants;
  // Every declared step, also those with a problem. Each has its line of the tree at the same index.
  std::deque<DeclaredStep> steps;
  std::vector<const syntax::Line*> stepLines;
  llvm::StringMap<const DeclaredStep*> stepsById;
  // Only the steps whose id has a hyphen or an underscore.
  llvm::StringMap<const DeclaredStep*> stepsByCppName;
  // Empty for a standard vocabulary, whose sentences are in one trie with those of the others.
  SentenceTrie sentences;
  std::shared_ptr<const UsedSentences> used;
  // The annotations stay empty unless `annotates` is set.
  Annotations annotations;
  bool annotates = true;

 private:
  // Few runs need it, and building it would slow every start.
  mutable std::once_flag fillsStandardSentences_;
  mutable SentenceTrie standardSentences_;
};

}  // namespace uit::check
