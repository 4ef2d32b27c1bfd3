// Pairs each block with its `end`. Indentation never changes how a correct file is read. Once an `end` is known to be
// missing or spare, it tells which one.
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

#include "common/model/invariant.h"
#include "common/model/utf8.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/diagnostics/readable.h"
#include "compiler/source/unicode.h"
#include "compiler/syntax/line_reader.h"
#include "compiler/syntax/shapes.h"
#include "compiler/syntax/text.h"

namespace uit::syntax {
namespace {

constexpr std::size_t lineLimit = std::size_t{64} << 10;

int changeOfDepth(const Line& line) {
  if (opensBlock(line.kind)) return 1;
  return line.kind == Line::End ? -1 : 0;
}

class BlockReader {
 public:
  BlockReader(Tree& tree, Diagnostics& diagnostics)
      : tree_(tree),
        file_(*tree.file),
        diagnostics_(diagnostics),
        reader_(tree, diagnostics),
        lines_(reader_.read({file_.start(), static_cast<std::uint32_t>(file_.text().size())})) {}

  void readFile() {
    while (next_ < lines_.all.size()) {
      Line& line = lines_.all[next_];
      if (!readAsTopLevel(file_, line) && !readAsStandardTrait(line)) {
        skipStrayLines();
        continue;
      }
      ++next_;
      if (opensBlock(line.kind)) readDeclaration(line);
      tree_.lines.push_back(std::move(line));
    }
  }

 private:
  int indentOf(const Line& line) const {
    int indent = 0;
    for (const char c : file_.text({file_.lineRange(line.number).begin, line.range.begin})) {
      if (startsCharacter(c)) indent += c == '\t' ? 4 : 1;
    }
    return indent;
  }

  // Whether a line inside a block can only be the next declaration. `Act as "admin"` has that shape too, and is not.
  bool startsDeclaration(std::size_t index, const Line& open) const {
    Line line = lines_.all[index];
    if (!readAsTopLevel(file_, line) || !opensBlock(line.kind)) return false;
    if (!declaresStep(line.kind)) return !line.broken && kindInBody(file_, line.atoms) == line.kind;
    if (line.broken) return false;
    if (llvm::any_of(line.rest[0].children(), [](const Node& part) { return part.kind == Node::Parameter; }))
      return true;
    return file_.text()[line.range.begin] >= 'a' && indentOf(line) <= indentOf(open) && index + 1 < lines_.all.size() &&
           indentOf(lines_.all[index + 1]) > indentOf(line) && indentOf(lines_.all[index - 1]) >= indentOf(line) &&
           (line.rest.size() == 1 || spells(file_, line.rest[1], "returns"));
  }

  // Gives a kind to each line of the declaration, and sets where it stops. False if its `end` never comes.
  bool classifyBody(const Line& declaration) {
    int depth = 1;
    const bool takesClauses = declaration.kind == Line::Test || declaresStep(declaration.kind);
    int clauseDepth = takesClauses ? 1 : 0;
    bool inExamples = false;
    for (stop_ = next_; stop_ < lines_.all.size() && depth > 0; ++stop_) {
      if (startsDeclaration(stop_, declaration)) return false;
      Line& line = lines_.all[stop_];
      if (depth != clauseDepth || !readAsClauseOf(declaration, line)) {
        readAsStatement(file_, line, declaration.kind == Line::Read);
        if (depth == clauseDepth) clauseDepth = 0;
      }
      if (falseHeads_.contains(stop_)) readAsBrokenHead(line);
      if (inExamples && line.kind != Line::End) line.kind = Line::Row;
      inExamples = line.kind == Line::Examples || line.kind == Line::Row;
      depth += changeOfDepth(line);
    }
    return depth == 0;
  }

  bool readAsStandardTrait(Line& line) const {
    const bool isStandard = !tree_.lines.empty() && tree_.lines[0].kind == Line::Vocabulary &&
                            file_.text(tree_.lines[0].name).starts_with("uit-");
    return isStandard && readAsTrait(file_, line);
  }

  bool readAsClauseOf(const Line& declaration, Line& line) const {
    return readAsStandardTrait(line) || (readAsClause(file_, line) && admits(declaration, line));
  }

  bool admits(const Line& declaration, const Line& clause) const {
    if (clause.kind != Line::Input && clause.kind != Line::HasEffects) {
      return declaresStep(declaration.kind) || clause.kind == Line::About;
    }
    // `input` and `has effects` are ordinary words, so they are clauses only where they can mean something.
    if (clause.kind == Line::HasEffects && declaration.kind == Line::Read) return true;
    return !tree_.lines.empty() && file_.text(tree_.lines[0].name).starts_with("uit-");
  }

  // Whether the declaration's closing `end` is indented as an inner one, and more of its lines follow.
  bool closesEarly(const Line& declaration) const {
    if (stop_ == lines_.all.size() || indentOf(lines_.all[stop_ - 1]) <= indentOf(declaration)) return false;
    Line following = lines_.all[stop_];
    return !readAsTopLevel(file_, following);
  }

  // Reports the sentences that have indented lines and an `end` of their own, as `repeat 3` without `times` has.
  void findFalseHeads(const Line& declaration) {
    std::vector<std::size_t> outer;
    for (std::size_t index = next_; index < lines_.all.size(); ++index) {
      const int indent = indentOf(lines_.all[index]);
      if (indent <= indentOf(declaration)) break;
      while (!outer.empty() && indentOf(lines_.all[outer.back()]) > indent) outer.pop_back();
      if (!outer.empty() && indentOf(lines_.all[outer.back()]) == indent) {
        const Line& head = lines_.all[outer.back()];
        const bool isFalse = outer.back() + 1 < index && kindInBody(file_, lines_.all[index].atoms) == Line::End &&
                             kindInBody(file_, head.atoms) == Line::Sentence;
        if (isFalse && falseHeads_.insert(outer.back()).second && !head.broken) {
          diagnostics_.report(Code::Syntax, head.range, "this line opens no block, but an `end` closes it")
              .note(R"(blocks open with: if …, while …, repeat N times, for NAME in {LIST}, group "TITLE")");
        }
        outer.pop_back();
      }
      outer.push_back(index);
    }
  }

  void readAsBrokenHead(Line& line) const {
    const bool declares =
        line.atoms.size() > 1 && spells(file_, line.atoms[0], "for") && line.atoms[1].kind == Node::Word;
    line.kind = declares ? Line::For : Line::While;
    line.name = declares ? line.atoms[1].range : Range();
    line.broken = true;
  }

  void readDeclaration(Line& declaration) {
    trustIndentation_ = !classifyBody(declaration);
    if (!trustIndentation_ && closesEarly(declaration)) {
      findFalseHeads(declaration);
      trustIndentation_ = !classifyBody(declaration);
    }
    readBlock(declaration, 1);
    if (declaresStep(declaration.kind)) readSentence(declaration);
    for (Line& clause : declaration.body) {
      if (clause.kind == Line::Alias) readSentence(clause);
    }
  }

  // In a declaration that lacks an `end`: whether this line is no longer in the block.
  bool leaves(const Line& block, const Line& line, int depth) const {
    if (!trustIndentation_ || block.body.empty() || indentOf(block.body[0]) <= indentOf(block)) return false;
    const bool closes = line.kind == Line::End || line.kind == Line::Else || line.kind == Line::ElseIf;
    if (depth == 1) return indentOf(line) <= indentOf(block) && line.kind == Line::Const;
    return closes ? indentOf(line) < indentOf(block) : indentOf(line) <= indentOf(block);
  }

  bool isWordyEnd(const Line& block, const Line& line) const {
    if (!trustIndentation_ || line.atoms.empty() || line.atoms.size() > 2 || line.kind != Line::Sentence) return false;
    const std::string word = normaliseWord(file_.text(line.atoms[0].range));
    const bool isEnd = word.starts_with("end") || (line.atoms.size() == 1 && misspelling(word, "end"));
    return isEnd && indentOf(line) == indentOf(block);
  }

  // As `end if` and `endif` do. `End call` may be a step.
  bool namesItsBlock(const Line& block, const Line& line) const {
    std::string words = normaliseWord(file_.text(line.range));
    std::erase(words, ' ');
    return words.starts_with("end") && normaliseWord(file_.text(block.range)).starts_with(words.substr(3));
  }

  // Gives the `else` branches of an `if`.
  std::vector<Line> readBlock(Line& block, int depth) {
    UIT_INVARIANT(stop_ <= lines_.all.size(), "a declaration ends within its file");
    Line* last = &block;
    std::vector<Line> branches;
    while (next_ < stop_) {
      Line& line = lines_.all[next_];
      if (isWordyEnd(block, line)) {
        diagnostics_.report(Code::MissingEnd, line.range, "a block closes with the one word `end`")
            .replace(line.range, "end", !namesItsBlock(block, line));
        line.kind = Line::End;
      }
      if (leaves(*last, line, depth)) break;
      ++next_;
      if (line.kind == Line::End) {
        block.end = line.range;
        break;
      }
      if ((line.kind == Line::Else || line.kind == Line::ElseIf) && block.kind == Line::If) {
        last = &branches.emplace_back(std::move(line));
      } else {
        addToBlock(*last, line, depth);
      }
    }
    if (block.end == Range()) reportMissingEnd(block);
    return branches;
  }

  void addToBlock(Line& block, Line& line, int depth) {
    if (line.kind == Line::Row && !block.body.empty() && block.body.back().kind == Line::Examples) {
      block.body.back().body.push_back(std::move(line));
      return;
    }
    std::vector<Line> branches;
    if (opensBlock(line.kind) && depth > nestingLimit) {
      diagnostics_.report(Code::Limit, line.range, "blocks nest past the limit of {} deep", nestingLimit);
      skipBlock();
      line.broken = true;
    } else if (opensBlock(line.kind)) {
      branches = readBlock(line, depth + 1);
    }
    block.body.push_back(std::move(line));
    std::ranges::move(branches, std::back_inserter(block.body));
  }

  void skipBlock() {
    for (int depth = 1; next_ < stop_ && depth > 0; ++next_) {
      depth += changeOfDepth(lines_.all[next_]);
    }
    lines_.cutShort = lines_.cutShort || next_ == stop_;
  }

  void reportMissingEnd(const Line& block) {
    if (lines_.cutShort && next_ == stop_) return;
    const int lastLine = file_.lineOf(lines_.all[next_ - 1].range.end - 1);
    const std::uint32_t after = file_.lineRange(lastLine).end;
    const std::string_view indent = file_.text({file_.lineRange(block.number).begin, block.range.begin});
    const Node& keyword = block.atoms[block.wording ? 2 : 0];
    diagnostics_
        .report(Code::MissingEnd, block.range, "this `{}` has no `end`", normaliseWord(file_.text(keyword.range)))
        .offer(fmt::format("add `end` after line {}", lastLine),
               {{after, after}, fmt::format("{}{}end", file_.lineBreak(), indent)});
  }

  void readSentence(Line& line) {
    if (line.broken) return;
    const std::size_t errors = diagnostics_.errorCount();
    const std::size_t comments = tree_.comments.size();
    if (line.rest[0].kind == Node::BlockText) {
      diagnostics_.report(Code::BadDeclaration, line.rest[0].range, "a sentence is one line");
    } else {
      const Lines inside = reader_.read(insideQuotes(file_, line.rest[0].range));
      if (!inside.all.empty()) line.sentence = inside.all[0].atoms;
    }
    if (tree_.comments.size() > comments) {
      diagnostics_.report(Code::BadDeclaration, tree_.comments.back(), "in a line, this # would start a comment");
      tree_.comments.resize(comments);
    }
    line.broken = diagnostics_.errorCount() > errors;
  }

  // The word with the line that it ends, so that taking it away leaves no blank line. A comment after it stays.
  Range withItsLine(Range word) const {
    const int number = file_.lineOf(word.begin);
    return number > 1 && file_.lineRange(number).end == word.end ? Range{file_.lineRange(number - 1).end, word.end}
                                                                 : word;
  }

  // One error for a run of lines that are in no block.
  void skipStrayLines() {
    const std::size_t first = next_++;
    Line line = lines_.all[first];
    readAsStatement(file_, line, false);
    const Line* before = tree_.lines.empty() || tree_.lines.back().end == Range() ? nullptr : &tree_.lines.back();
    const auto resumes = [&](Line candidate) {
      return indentOf(candidate) <= (before ? indentOf(*before) : indentOf(line)) && readAsTopLevel(file_, candidate) &&
             (opensBlock(candidate.kind) || file_.text()[candidate.range.begin] >= 'a');
    };
    const auto closesRun = [&](const Line& last) {
      return line.kind != Line::End && last.atoms.size() == 1 && spells(file_, last.atoms[0], "end") &&
             indentOf(last) <= indentOf(line) && indentOf(line) == 0;
    };
    while (next_ < lines_.all.size() && !resumes(lines_.all[next_]) && !closesRun(lines_.all[next_ - 1])) ++next_;
    if (line.broken) return;
    const Line* closedBy = before ? &lines_.all[first - 1] : nullptr;
    if (closedBy && closedBy->range == before->end && indentOf(*closedBy) > indentOf(*before)) {
      diagnostics_
          .report(Code::StrayEnd, before->end, "this `end` closes the whole `{}`, and more of it follows",
                  normaliseWord(file_.text(before->atoms[0].range)))
          .replace(withItsLine(before->end), "");
    } else if (line.kind == Line::End) {
      Diagnostic& error = diagnostics_.report(Code::StrayEnd, line.range, "this `end` has no block to close");
      if (next_ == first + 1) error.replace(withItsLine(line.range), "");
    } else {
      reportStrayLine(line);
    }
  }

  void reportStrayLine(const Line& line) {
    static const std::vector<std::string> forms{"test \"TITLE\"",
                                                "use NAME",
                                                "const NAME = VALUE",
                                                "app \"PROGRAM\"",
                                                "before each",
                                                "after each",
                                                "before all",
                                                "whenever CONDITION",
                                                "vocabulary NAME",
                                                "act ID \"SENTENCE\"",
                                                "check ID \"SENTENCE\"",
                                                "read ID \"SENTENCE\" returns TYPE"};
    const std::string word = normaliseWord(file_.text(line.atoms[0].range));
    for (const std::string& form : forms) {
      const std::string keyword = form.substr(0, form.find(' '));
      if (!misspelling(word, keyword) || (word == "check" && indentOf(line) > 0)) continue;
      Diagnostic& error = diagnostics_.report(Code::Syntax, word == keyword ? line.range : line.atoms[0].range,
                                              "this should read: {}", form);
      if (word != keyword) error.replace(line.atoms[0].range, keyword, !isSlipOfFinger(word, keyword));
      return;
    }
    diagnostics_.report(Code::Misplaced, line.range, "this line is outside any test or step")
        .note(
            "out here a line starts with test, use, const, app, before all, before each, after each, whenever, act, "
            "check or read");
  }

  Tree& tree_;
  const SourceFile& file_;
  Diagnostics& diagnostics_;
  LineReader reader_;
  Lines lines_;
  std::size_t next_ = 0;
  // The index after the current declaration's last line.
  std::size_t stop_ = 0;
  bool trustIndentation_ = false;
  llvm::DenseSet<std::size_t> falseHeads_;
};

bool expectShortLines(Diagnostics& diagnostics) {
  const SourceFile& file = *diagnostics.file();
  for (int number = 1; number <= file.lineCount(); ++number) {
    const Range line = file.lineRange(number);
    if (line.end - line.begin <= lineLimit) continue;
    diagnostics.report(Code::Limit, line, "this line is over the limit of 64 KiB");
    return false;
  }
  return true;
}

}  // namespace

Tree parse(Diagnostics& diagnostics) {
  Tree tree{.file = diagnostics.file()};
  if (expectReadable(diagnostics) && expectShortLines(diagnostics)) BlockReader(tree, diagnostics).readFile();
  return tree;
}

Tree parseFragment(Diagnostics& diagnostics) {
  Tree tree{.file = diagnostics.file()};
  tree.lines = LineReader(tree, diagnostics).read({0, static_cast<std::uint32_t>(tree.file->text().size())}).all;
  return tree;
}

}  // namespace uit::syntax
