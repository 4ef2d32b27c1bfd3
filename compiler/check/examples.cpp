#include "compiler/check/examples.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/values.h"

namespace uit::check {
namespace {

// The cells between a row's bars. Nothing, with an error, if it is no row.
std::vector<Atoms> cellsOf(Context& context, const syntax::Line& row) {
  if (row.broken) return {};
  const auto isBar = [&](const Node& atom) { return syntax::spells(context.file, atom, "|"); };
  if (row.atoms.size() < 3 || !isBar(row.atoms.front()) || !isBar(row.atoms.back())) {
    context.diagnostics.report(Code::BadExamples, row.range,
                               "a row of examples starts and ends with |, and only `end` follows the rows");
    return {};
  }
  std::vector<Atoms> cells;
  for (Atoms rest = row.atoms.drop_front(); !rest.empty(); rest = rest.drop_front(cells.back().size() + 1)) {
    if (!cells.emplace_back(rest.take_until(isBar)).empty()) continue;
    context.diagnostics.report(Code::BadExamples, rest[0].range,
                               "the cell before this bar is empty; empty text is \"\"");
    return {};
  }
  return cells;
}

// The line under a Markdown table's head.
bool isRule(const Context& context, const syntax::Line& row) {
  const auto isLine = [&](const Node& atom) {
    return context.text(atom.range).find_first_not_of("|-:") == std::string_view::npos;
  };
  return context.text(row.range).find("--") != std::string_view::npos && llvm::all_of(row.atoms, isLine);
}

// Gives a column the type of most of its cells, so that the odd one out gets the error.
void unifyColumn(Context& context, Examples& examples, std::size_t column,
                 const std::vector<std::vector<Atoms>>& cells) {
  Type type;
  int lead = 0;
  for (const Examples::Row& row : examples.rows) {
    const Type& own = row.values[column]->type;
    if (own.isError()) continue;
    if (lead == 0 && (type.isError() || examples.rows.size() > 2)) type = own;
    lead += commonType(type, own) ? 1 : -1;
  }
  for (const Examples::Row& row : examples.rows) {
    if (!isMistake(row.values[column])) type = commonType(type, row.values[column]->type).value_or(type);
  }
  const std::string name = "the column " + context.nameAt(examples.columns[column]);
  for (std::size_t row = 0; row < examples.rows.size(); ++row) {
    ExprPtr& value = examples.rows[row].values[column];
    value = convert(context, value, syntax::rangeOf(cells[row][column]), {name, type});
  }
}

}  // namespace

Examples checkExamples(Context& context, const syntax::Line& line) {
  Examples examples;
  const llvm::ArrayRef<syntax::Line> rows = line.body;
  if (rows.size() < 2)
    context.diagnostics.report(Code::BadExamples, line.range, "`examples` needs a row of names and a row of values");
  for (Atoms cell : rows.empty() ? std::vector<Atoms>() : cellsOf(context, rows[0])) {
    const Range range = syntax::rangeOf(cell);
    const bool isWord = cell[0].kind == Node::Word;
    if (isWord && syntax::takeName(cell) == range) {
      examples.columns.push_back(range);
      continue;
    }
    context.diagnostics.report(Code::BadExamples, range, "the first row names the columns, each with one word");
    examples.columns.clear();
    break;
  }
  if (examples.columns.empty()) return examples;
  std::vector<std::vector<Atoms>> table;
  for (const syntax::Line& row : rows.drop_front()) {
    std::vector<Atoms> cells = isRule(context, row) ? std::vector<Atoms>() : cellsOf(context, row);
    if (!cells.empty() && cells.size() != examples.columns.size()) {
      context.diagnostics.report(Code::BadExamples, row.range, "this row has {} values for {} columns", cells.size(),
                                 examples.columns.size());
    } else if (!cells.empty()) {
      Examples::Row& values = examples.rows.emplace_back(Examples::Row{row.range, {}});
      for (const Atoms cell : cells) values.values.push_back(expectValue(context, Pieces(context, cell).all()));
      table.push_back(std::move(cells));
    }
  }
  for (std::size_t column = 0; column < examples.columns.size(); ++column)
    unifyColumn(context, examples, column, table);
  if (rows.size() > 1 &&
      llvm::all_of(rows.drop_front(), [&](const syntax::Line& row) { return isRule(context, row); })) {
    context.diagnostics.report(Code::BadExamples, line.range, "`examples` needs a row of values");
  }
  if (examples.rows.empty()) examples.rows.push_back({line.range, std::vector(examples.columns.size(), mistake())});
  return examples;
}

}  // namespace uit::check
