#include "compiler/syntax/shapes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <array>

#include "compiler/source/unicode.h"

namespace uit::syntax {
namespace {

// In a pattern, a lower-case word or a symbol stands for itself, NAME for a name, TEXT for a text, ONE for any one
// atom, and a closing ... for one atom or more. The line's `rest` starts at the first TEXT, ONE or ..., and runs to the
// end of the line.
struct Shape {
  Line::Kind kind;
  std::array<std::string_view, 5> pattern;
};

constexpr Shape topLevelShapes[] = {
    {Line::Test, {"test", "TEXT"}},
    {Line::Test, {"test", "TEXT", "..."}},
    {Line::Use, {"use", "NAME"}},
    {Line::Const, {"const", "NAME", "=", "..."}},
    {Line::Act, {"act", "NAME", "TEXT"}},
    {Line::Check, {"check", "NAME", "TEXT"}},
    {Line::Read, {"read", "NAME", "TEXT"}},
    {Line::Read, {"read", "NAME", "TEXT", "..."}},
    {Line::BeforeAll, {"before", "all"}},
    {Line::Whenever, {"whenever", "..."}},
    {Line::BeforeEach, {"before", "each"}},
    {Line::AfterEach, {"after", "each"}},
    {Line::App, {"app", "..."}},
    {Line::Vocabulary, {"vocabulary", "NAME"}},
    {Line::About, {"about", "TEXT"}},
};

constexpr Shape clauseShapes[] = {
    {Line::About, {"about", "TEXT"}},
    {Line::Alias, {"alias", "TEXT"}},
    {Line::Choices, {"choices", "NAME", "=", "..."}},
    {Line::Match, {"match"}},
    {Line::MatchAlso, {"match", "also"}},
    {Line::SuggestOnly, {"suggest", "only"}},
    {Line::Provides, {"provides", "NAME"}},
    {Line::Code, {"code"}},
    {Line::Verb, {"verb", "NAME"}},
    {Line::Input, {"input"}},
    {Line::HasEffects, {"has", "effects"}},
};

constexpr Shape traitShapes[] = {{Line::Trait, {"trait", "NAME"}}};

constexpr Shape statementShapes[] = {
    {Line::End, {"end"}},
    {Line::Assign, {"NAME", "=", "..."}},
    {Line::Let, {"let", "NAME", "=", "..."}},
    {Line::If, {"if", "..."}},
    {Line::ElseIf, {"else", "if", "..."}},
    {Line::Else, {"else"}},
    {Line::Else, {"else", "..."}},
    {Line::While, {"while", "..."}},
    {Line::Repeat, {"repeat", "ONE", "times"}},
    {Line::Repeat, {"repeat", "ONE", "time"}},
    {Line::For, {"for", "NAME", "in", "ONE"}},
    {Line::Group, {"group", "TEXT"}},
    {Line::Examples, {"examples"}},
    {Line::Examples, {"examples", ":"}},
    {Line::Const, {"const", "NAME", "=", "..."}},
};

constexpr Shape returnShapes[] = {{Line::Return, {"return", "..."}}};

bool takeShape(const SourceFile& file, Atoms atoms, const Shape& shape, Line& line) {
  Range name;
  Atoms rest;
  for (const std::string_view expected : shape.pattern) {
    if (expected.empty()) break;
    const bool isValue = expected == "TEXT" || expected == "ONE" || expected == "...";
    // A syntax error has cut the line here. It keeps its kind, so that its block is still paired and checked.
    if (atoms.empty() && line.broken && isValue && expected != shape.pattern[0]) break;
    if (atoms.empty()) return false;
    if (isValue && rest.empty()) rest = atoms;
    if (expected == "NAME") {
      if (atoms[0].kind != Node::Word) return false;
      name = takeName(atoms);
    } else if (expected == "...") {
      atoms = {};
    } else if (expected == "TEXT" ? atoms[0].isText() : expected == "ONE" || spells(file, atoms[0], expected)) {
      atoms = atoms.drop_front();
    } else {
      return false;
    }
  }
  if (!atoms.empty()) return false;
  line.kind = shape.kind;
  line.name = name;
  line.rest = rest;
  return true;
}

bool takeAnyShape(const SourceFile& file, Atoms atoms, llvm::ArrayRef<Shape> shapes, Line& line) {
  atoms = withoutFullStop(file, atoms);
  if (atoms.empty() || atoms[0].kind != Node::Word) return false;
  const std::string first = normaliseWord(file.text(atoms[0].range));
  return llvm::any_of(shapes, [&](const Shape& shape) {
    // A first letter rules out most shapes, and a capital one stands for any word.
    const char initial = shape.pattern[0].front();
    const bool takesAnyWord = initial >= 'A' && initial <= 'Z';
    return (initial == first[0] || takesAnyWord) && takeShape(file, atoms, shape, line);
  });
}

}  // namespace

bool spells(const SourceFile& file, const Node& node, std::string_view word) {
  if (node.kind != Node::Word && node.kind != Node::Symbol && node.kind != Node::Operator) return false;
  const llvm::StringRef text = file.text(node.range);
  return text.equals_insensitive(word) || (!llvm::isASCII(text.front()) && normaliseWord(text) == word);
}

Atoms withoutFullStop(const SourceFile& file, Atoms atoms) {
  const bool stops = atoms.size() > 1 && (spells(file, atoms.back(), ".") || spells(file, atoms.back(), "。"));
  return stops ? atoms.drop_back() : atoms;
}

Range takeName(Atoms& atoms) {
  Range name = atoms.front().range;
  for (atoms = atoms.drop_front(); !atoms.empty(); atoms = atoms.drop_front()) {
    if ((atoms[0].kind != Node::Word && atoms[0].kind != Node::Number) || atoms[0].range.begin != name.end) break;
    name.end = atoms[0].range.end;
  }
  return name;
}

bool readAsTopLevel(const SourceFile& file, Line& line) { return takeAnyShape(file, line.atoms, topLevelShapes, line); }
bool readAsClause(const SourceFile& file, Line& line) { return takeAnyShape(file, line.atoms, clauseShapes, line); }
bool readAsTrait(const SourceFile& file, Line& line) { return takeAnyShape(file, line.atoms, traitShapes, line); }

void readAsStatement(const SourceFile& file, Line& line, bool inRead) {
  Atoms atoms = line.atoms;
  line.wording = nullptr;
  if (atoms.size() > 2 && atoms[0].isText() && spells(file, atoms[1], ":")) {
    line.wording = atoms.data();
    atoms = atoms.drop_front(2);
  }
  if (takeAnyShape(file, atoms, statementShapes, line) || (inRead && takeAnyShape(file, atoms, returnShapes, line)))
    return;
  line.kind = Line::Sentence;
  line.name = {};
  line.rest = withoutFullStop(file, atoms);
}

Line::Kind kindInBody(const SourceFile& file, Atoms atoms) {
  Line line{.atoms = atoms};
  if (readAsClause(file, line) && line.kind != Line::Input && line.kind != Line::HasEffects) return line.kind;
  if (readAsTopLevel(file, line) && isTestOrHook(line.kind) && !isSentenceInBody(line.kind) &&
      (line.rest.size() < 2 || spells(file, line.rest[1], "@"))) {
    return line.kind;
  }
  readAsStatement(file, line, false);
  return line.wording ? Line::Group : line.kind;
}

bool isClause(Line::Kind kind) {
  return kind == Line::Trait || llvm::any_of(clauseShapes, [kind](const Shape& shape) { return shape.kind == kind; });
}

bool opensBlock(Line::Kind kind) {
  const bool isPattern = kind == Line::Match || kind == Line::MatchAlso;
  const bool isLoop = kind == Line::While || kind == Line::Repeat || kind == Line::For;
  return isTestOrHook(kind) || declaresStep(kind) || isPattern || isLoop || kind == Line::If || kind == Line::Group;
}

}  // namespace uit::syntax
