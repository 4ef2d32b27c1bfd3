// Lays out the lines: their indentation, the comments among them and the blank lines between.
#include "compiler/format/format.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "compiler/format/spacing.h"

namespace uit::format {
namespace {

using syntax::Line;

struct Entry {
  Range range;
  int depth = 0;
  std::string text;
  // Whether the next line is the first of a block that this one opens.
  bool opens = false;
  // Whether this line follows the last line of a block: `end`, `else` or `examples`.
  bool closes = false;
};

void gatherEntries(const SourceFile& file, const Line& line, int depth, std::vector<Entry>& entries) {
  const bool divides = line.kind == Line::Examples || line.kind == Line::Else || line.kind == Line::ElseIf;
  const bool isBlock = line.end != Range();
  if (line.kind == Line::Examples) --depth;
  entries.push_back({line.range, depth, spaceLine(file, line, depth), isBlock || divides, divides});
  if (line.kind == Line::Examples) {
    std::vector<std::string> rows = alignRows(file, line.body, depth + 1);
    for (std::size_t row = 0; row < rows.size(); ++row)
      entries.push_back({line.body[row].range, depth + 1, std::move(rows[row])});
    return;
  }
  for (const Line& inner : line.body) gatherEntries(file, inner, depth + 1, entries);
  if (isBlock) entries.push_back({line.end, depth, std::string(file.text(line.end)), false, true});
}

class Layout {
 public:
  explicit Layout(const syntax::Tree& tree)
      : file_(*tree.file), comments_(tree.comments), text_(file_.text().substr(0, file_.start())) {}

  std::string write(const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
      if (entry.depth == 0 && entry.opens && !entry.closes) separateBefore(entry);
      writeCommentsBefore(entry.range.begin, entry.closes ? entry.depth + 1 : entry.depth);
      if (entry.closes) gap_ = Gap::None;
      writeLine(entry.range, entry.depth, entry.text);
      gap_ = entry.opens ? Gap::None : entry.closes && entry.depth == 0 ? Gap::One : Gap::AsWritten;
    }
    writeCommentsBefore(file_.text().size(), 0);
    return std::move(text_);
  }

 private:
  // Whether a blank line comes next.
  enum class Gap { None, AsWritten, One };

  // A declaration has a blank line above it, or above the comments that lead to it.
  void separateBefore(const Entry& declaration) {
    const bool hasComments = !comments_.empty() && comments_[0].begin < declaration.range.begin;
    int line = lastLine_;
    for (const Range comment : comments_) {
      if (comment.begin > declaration.range.begin || file_.lineOf(comment.begin) != line + 1) break;
      ++line;
    }
    const bool touches = file_.lineOf(declaration.range.begin) == line + 1;
    if (gap_ == Gap::AsWritten && (touches || !hasComments)) gap_ = Gap::One;
  }

  std::string_view takeComment() {
    const std::string_view comment = llvm::StringRef(file_.text(comments_[0])).rtrim(" \t");
    comments_ = comments_.drop_front();
    return comment;
  }

  void writeCommentsBefore(std::size_t offset, int depth) {
    while (!comments_.empty() && comments_[0].begin < offset) {
      const Range range = comments_[0];
      writeLine(range, depth, takeComment());
      gap_ = Gap::AsWritten;
    }
  }

  void writeLine(Range range, int depth, std::string_view line) {
    const bool hadGap = file_.lineOf(range.begin) > lastLine_ + 1;
    if (gap_ == Gap::One || (gap_ == Gap::AsWritten && hadGap)) text_ += file_.lineBreak();
    text_.append(depth * indentWidth, ' ').append(line);
    lastLine_ = file_.lineOf(range.end - 1);
    if (!comments_.empty() && file_.lineOf(comments_[0].begin) == lastLine_) text_.append("  ").append(takeComment());
    text_ += file_.lineBreak();
  }

  const SourceFile& file_;
  llvm::ArrayRef<Range> comments_;
  std::string text_;
  int lastLine_ = 0;
  Gap gap_ = Gap::None;
};

bool parses(const SourcePtr& source) {
  Diagnostics diagnostics(source);
  syntax::parse(diagnostics);
  return diagnostics.errorCount() == 0;
}

}  // namespace

std::optional<std::string> formatSource(const SourcePtr& source) {
  Diagnostics diagnostics(source);
  const syntax::Tree tree = syntax::parse(diagnostics);
  if (diagnostics.errorCount() > 0) return std::nullopt;
  std::vector<Entry> entries;
  for (const Line& line : tree.lines) gatherEntries(*source, line, 0, entries);
  // The `end` of an `if` comes after its branches.
  llvm::sort(entries, [](const Entry& one, const Entry& other) { return one.range.begin < other.range.begin; });
  std::string text = Layout(tree).write(entries);
  // Indenting and aligning can take a line or the file past its limit.
  if (text == source->text() || parses(std::make_shared<SourceFile>(source->path(), text))) return text;
  return std::string(source->text());
}

}  // namespace uit::format
