#include "compiler/format/spacing.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "compiler/source/unicode.h"
#include "compiler/syntax/text.h"

namespace uit::format {
namespace {

using syntax::Atoms;
using syntax::Node;

class Spacer {
 public:
  Spacer(const SourceFile& file, int depth, const syntax::Line* line = nullptr)
      : file_(file), depth_(depth), line_(line) {}

  std::string run(Atoms atoms, bool inList = false) const {
    std::string text;
    for (std::size_t index = 0; index < atoms.size(); ++index) {
      if (index > 0 && hasSpaceBefore(atoms, index, inList)) text += ' ';
      text += spell(atoms[index]);
    }
    return text;
  }

 private:
  bool is(const Node& node, std::string_view symbol) const {
    return node.kind == Node::Symbol && file_.text(node.range) == symbol;
  }

  bool joinsPath(Atoms atoms, std::size_t index) const {
    const auto isPart = [](const Node& node) { return node.isText() || node.kind == Node::Braces; };
    return index > 0 && index + 1 < atoms.size() && is(atoms[index], ">") && isPart(atoms[index - 1]) &&
           isPart(atoms[index + 1]);
  }

  // Between words, a space or none is the author's choice: `50%`, `#{n}`, and languages that are written without any.
  bool hasSpaceBefore(Atoms atoms, std::size_t index, bool inList) const {
    const Node& left = atoms[index - 1];
    const Node& right = atoms[index];
    const bool asWritten = left.range.end != right.range.begin;
    // With a space on each side it would start a comment.
    if (is(left, "#") || is(right, "#")) return asWritten;
    if (inList && (is(left, ",") || is(right, ","))) return is(left, ",");
    if (joinsPath(atoms, index - 1) || joinsPath(atoms, index)) return true;
    if (!line_ || inList) return asWritten;
    if (line_->wording && index <= 2) return index == 2;
    // The keyword, the name and the `=` of a statement stand apart from each other and from what follows.
    const bool isStatement = line_->kind != syntax::Line::Sentence && line_->kind != syntax::Line::Row;
    if (isStatement && (&right == line_->rest.data() || left.range.end == line_->name.end)) return !is(right, ".");
    return asWritten || (line_->kind == syntax::Line::Test && is(right, "@"));
  }

  std::string joined(Atoms nodes, llvm::StringRef separator) const {
    std::vector<std::string> parts;
    for (const Node& node : nodes) parts.push_back(spell(node));
    return llvm::join(parts, separator);
  }

  std::string spellText(const Node& text) const {
    std::string spelt;
    std::uint32_t copied = text.range.begin;
    for (const Node& part : text.children()) {
      if (part.kind != Node::Braces) continue;
      spelt.append(file_.text({copied, part.range.begin})).append(spell(part));
      copied = part.range.end;
    }
    return spelt.append(file_.text({copied, text.range.end}));
  }

  std::string spellBlock(const Node& block) const {
    const std::string margin((depth_ + 1) * indentWidth, ' ');
    const std::string lineBreak(file_.lineBreak());
    const std::string_view written = file_.text(block.range);
    std::string spelt = std::string(firstCodePoints(written, 3)) + lineBreak;
    const std::string value = syntax::rawValue(file_, block);
    llvm::SmallVector<llvm::StringRef> lines;
    const bool hasLines = file_.lineOf(block.range.end - 1) > file_.lineOf(block.range.begin) + 1;
    if (hasLines) llvm::StringRef(value).split(lines, '\n');
    for (const llvm::StringRef line : lines) spelt.append(line.empty() ? "" : margin).append(line).append(lineBreak);
    const std::size_t closing = firstCodePoints(written, countCodePoints(written) - 3).size();
    return spelt.append(margin).append(written.substr(closing));
  }

  std::string spellPrefixed(Atoms parts) const {
    std::string spelt;
    for (const Node& part : parts) {
      spelt += spell(part);
      if (part.kind == Node::Operator && syntax::spells(file_, part, "not")) spelt += ' ';
    }
    return spelt;
  }

  std::string spell(const Node& node) const {
    const Atoms parts = node.children();
    switch (node.kind) {
      case Node::Text: return spellText(node);
      case Node::BlockText: return spellBlock(node);
      case Node::Brackets: return "[" + run(parts, true) + "]";
      case Node::Braces: return "{" + joined(parts, "") + "}";
      case Node::Chain:
      case Node::Quantity: return joined(parts, " ");
      case Node::Prefixed: return spellPrefixed(parts);
      case Node::Indexed: return spell(parts[0]) + "[" + joined(parts.drop_front(), "][") + "]";
      case Node::Call: return joined(parts, "");
      case Node::Parentheses: return "(" + joined(parts, ", ") + ")";
      case Node::List: return "[" + joined(parts, ", ") + "]";
      default: return std::string(file_.text(node.range));
    }
  }

  const SourceFile& file_;
  int depth_;
  const syntax::Line* line_;
};

// None for a line that is no row of a table, or that would read differently with spaces beside its bars.
std::vector<std::string> cellsOfRow(const SourceFile& file, Atoms atoms, int depth) {
  const auto isBar = [&](const Node& atom) { return syntax::spells(file, atom, "|"); };
  const auto isDelicate = [&](const Node& atom) {
    return atom.kind == Node::BlockText || file.text(atom.range) == "#";
  };
  if (!isBar(atoms.front()) || !isBar(atoms.back()) || llvm::any_of(atoms, isDelicate)) return {};
  std::vector<std::string> cells;
  for (Atoms rest = atoms.drop_front(); !rest.empty();) {
    const Atoms cell = rest.take_until(isBar);
    cells.push_back(Spacer(file, depth).run(cell));
    rest = rest.drop_front(cell.size() + 1);
  }
  return cells;
}

}  // namespace

std::string spaceLine(const SourceFile& file, const syntax::Line& line, int depth) {
  return Spacer(file, depth, &line).run(line.atoms);
}

std::vector<std::string> alignRows(const SourceFile& file, llvm::ArrayRef<syntax::Line> rows, int depth) {
  std::vector<std::vector<std::string>> table;
  std::vector<int> widths;
  for (const syntax::Line& row : rows) {
    const std::vector<std::string>& cells = table.emplace_back(cellsOfRow(file, row.atoms, depth));
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column)
      widths[column] = std::max(widths[column], displayWidth(cells[column]));
  }
  std::vector<std::string> aligned;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::string& text = aligned.emplace_back(table[row].empty() ? Spacer(file, depth).run(rows[row].atoms) : "|");
    for (std::size_t column = 0; column < table[row].size(); ++column) {
      const std::string& cell = table[row][column];
      text.append(" ").append(cell).append(widths[column] - displayWidth(cell), ' ').append(" |");
    }
  }
  return aligned;
}

}  // namespace uit::format
