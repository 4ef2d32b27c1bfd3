#include "workbench/dap/breakpoints.h"

#include "compiler/project/files.h"
#include "compiler/syntax/tree.h"

namespace uit::dap {
namespace {

using syntax::Line;

std::optional<int> firstStatementFrom(const std::vector<Line>& lines, int number) {
  for (const Line& line : lines) {
    if (syntax::isClause(line.kind) || line.kind == Line::Examples) continue;
    if (line.number >= number) return line.number;
    if (const std::optional<int> inner = firstStatementFrom(line.body, number)) return inner;
  }
  return std::nullopt;
}

void moveToStatement(Breakpoint& breakpoint, const syntax::Tree& tree) {
  for (const Line& block : tree.lines) {
    if (block.number > breakpoint.line || tree.file->lineOf(block.end.begin) < breakpoint.line) continue;
    if (const std::optional<int> line = firstStatementFrom(block.body, breakpoint.line)) {
      breakpoint.line = *line;
      return;
    }
  }
  breakpoint.problem = "no statement of a test or a step runs from this line on";
}

void placeAll(std::vector<Breakpoint>& breakpoints, const std::string& file) {
  try {
    if (kindOfFile(file) != FileKind::Script && kindOfFile(file) != FileKind::Vocabulary)
      throw Refusal("breakpoints go in scripts and vocabularies");
    Diagnostics diagnostics(readSource(file));
    const syntax::Tree tree = syntax::parse(diagnostics);
    for (Breakpoint& breakpoint : breakpoints) moveToStatement(breakpoint, tree);
  } catch (const Refusal& refusal) {
    for (Breakpoint& breakpoint : breakpoints) breakpoint.problem = refusal.what();
  }
}

}  // namespace

std::vector<Breakpoint> Breakpoints::set(const std::string& file, std::vector<Breakpoint> wanted) {
  if (wanted.size() > breakpointLimit)
    throw Refusal(fmt::format("these breakpoints are past the limit of {} in a file", breakpointLimit));
  placeAll(wanted, file);
  const std::lock_guard lock(mutex_);
  std::map<int, Breakpoint>& byLine = byFile_[realPathOf(file)] = {};
  for (const Breakpoint& breakpoint : wanted) {
    if (breakpoint.problem.empty()) byLine.emplace(breakpoint.line, breakpoint);
  }
  return wanted;
}

std::optional<Breakpoint> Breakpoints::at(const std::string& file, int line) {
  const std::lock_guard lock(mutex_);
  const std::map<int, Breakpoint>& byLine = byFile_[realPathOf(file)];
  const auto found = byLine.find(line);
  return found == byLine.end() ? std::nullopt : std::optional(found->second);
}

const std::string& Breakpoints::realPathOf(const std::string& file) {
  const auto [entry, isNew] = realPaths_.try_emplace(file, file);
  std::error_code error;
  if (const auto real = isNew ? std::filesystem::canonical(file, error) : std::filesystem::path(); !real.empty())
    entry->second = real.generic_string();
  return entry->second;
}

}  // namespace uit::dap
