// The syntax of a script or a vocabulary: its lines, each with a kind, nested by their blocks. Nothing is lost, as
// every part has its range in the file and comments are kept.
#pragma once

#include <llvm/Support/Allocator.h>

#include <vector>

#include "compiler/diagnostics/diagnostic.h"
#include "compiler/syntax/node.h"

namespace uit::syntax {

struct Line {
  // clang-format off
  enum Kind : std::uint8_t {
    // At the top level.
    Vocabulary, Use, Const, App, BeforeAll, BeforeEach, AfterEach, Whenever, Test, Act, Check, Read,
    // Before the first step of a body.
    About, Alias, Choices, Match, MatchAlso, SuggestOnly, Provides, Code, Verb, Input, HasEffects, Trait,
    // In a body. A Sentence may start with `check`: only the matcher can tell that from an act such as `Check out`.
    Sentence, Let, Assign, Return, If, ElseIf, Else, While, Repeat, For, Group, Examples, Row, End,
  };
  // clang-format on

  Kind kind = Sentence;
  // Whether an error has been reported, and the line's parts may be missing.
  bool broken = false;
  int number = 0;
  // From its first atom to its last.
  Range range;
  Atoms atoms;
  // The name that the line declares, sets or refers to. Empty if it has none.
  Range name;
  // The text before the colon, on a line with its own wording.
  const Node* wording = nullptr;
  // What follows the keyword, the name and any `=`. It has no closing full stop.
  Atoms rest;
  // The words of a declared sentence or an alias.
  Atoms sentence;
  // The lines of its block. An ElseIf or an Else follows the If that it belongs to, whereas Examples holds its Rows.
  std::vector<Line> body;
  // The `end` that closes its block. Empty if there is none.
  Range end;
};

inline bool namesVocabulary(Line::Kind kind) { return kind == Line::Vocabulary || kind == Line::Use; }
// Inside a test or a step, a line of this shape is a sentence like any other.
inline bool isSentenceInBody(Line::Kind kind) { return kind == Line::BeforeAll || kind == Line::Whenever; }
inline bool isTestOrHook(Line::Kind kind) {
  return kind == Line::Test || kind == Line::BeforeEach || kind == Line::AfterEach || isSentenceInBody(kind);
}
inline bool declaresStep(Line::Kind kind) { return kind == Line::Act || kind == Line::Check || kind == Line::Read; }
bool isClause(Line::Kind kind);
// Whether a line of this kind needs an `end`.
bool opensBlock(Line::Kind kind);

struct Tree {
  SourcePtr file;
  std::vector<Line> lines;
  // The comments in order, each from its `#` to the end of its line.
  std::vector<Range> comments;
  llvm::BumpPtrAllocator nodes;
};

inline constexpr int nestingLimit = 64;

// Parses the file that the diagnostics are about.
Tree parse(Diagnostics& diagnostics);
// Parses a file of one line, such as a recording's value, as a Sentence.
Tree parseFragment(Diagnostics& diagnostics);

// The kind that a line with these atoms has in the body of a test, wherever in it the line stands.
Line::Kind kindInBody(const SourceFile& file, Atoms atoms);

// Whether the node is this lower-case word or symbol, in any letter case.
bool spells(const SourceFile& file, const Node& node, std::string_view word);
Atoms withoutFullStop(const SourceFile& file, Atoms atoms);
// Takes a name off the front. Han characters that touch make one name, though each is a word.
Range takeName(Atoms& atoms);

}  // namespace uit::syntax
