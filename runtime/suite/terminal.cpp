#include "runtime/suite/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "common/system/this_process.h"
#include "runtime/suite/markup.h"

namespace uit::suite {
namespace {

constexpr std::size_t recapLimit = 20;

bool variableIs(const char* name, std::string_view value) {
  const char* actual = std::getenv(name);
  return (actual == nullptr ? "" : actual) == value;
}

// A closed or full standard output must not end the run before its reports are written.
void put(std::FILE* stream, const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
}

std::string oneLineOf(std::string text) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  return withVisibleControls(text);
}

std::string described(const std::vector<TestFailure>& failures) {
  std::string text;
  for (const TestFailure& failure : failures) {
    text += withVisibleControls(describe(failure));
    text += text.ends_with('\n') ? "\n" : "\n\n";
  }
  return text;
}

}  // namespace

Terminal::Terminal(std::size_t total)
    : total_(total),
      interactive_(isTerminal(stdout) && !variableIs("TERM", "dumb")),
      colour_(interactive_ && variableIs("NO_COLOR", "")) {}

std::string Terminal::coloured(Status status, std::string_view text) const {
  static constexpr std::array codes{"1;31", "1;33", "32", "2"};
  return colour_ ? fmt::format("\033[{}m{}\033[0m", codes.at(static_cast<std::size_t>(status)), text)
                 : std::string(text);
}

void Terminal::print(const std::string& lines) {
  if (!interactive_) return put(stdout, lines);
  std::string progress;
  if (!latest_.empty()) {
    // With wrapping switched off, the line stays one line however narrow the terminal is.
    progress = fmt::format("\033[?7l[{}/{}{}] {}\033[?7h", tally_.total(), total_,
                           tally_.failed == 0 ? "" : fmt::format(", {} failing", tally_.failed), latest_);
  }
  put(stdout, "\r\033[K" + lines + progress);
}

void Terminal::started(const Test& test) {
  if (!interactive_) return;
  latest_ = oneLineOf(test.title);
  print("");
}

void Terminal::finished(const Result& result) {
  static constexpr std::array marks{"FAIL ", "FLAKY", "PASS ", "SKIP "};
  tally_.add(result.status);
  if (result.interrupted) return;
  if (result.status != Status::Failed && !result.incidents.empty()) ++passedWithIncidents_;
  const std::string line = coloured(result.status, marks.at(static_cast<std::size_t>(result.status))) + " " +
                           oneLineOf(result.test.file + ": " + result.name());
  std::string details;
  if (result.status != Status::Skipped) details = briefly(result.duration);
  if (result.attempts > 1) details += fmt::format(", {} attempts", result.attempts);
  std::string lines = line + (details.empty() ? "\n" : " (" + details + ")\n");
  for (const Incident& incident : result.incidents) lines += withVisibleControls(describe(incident));
  if (result.status != Status::Failed && !result.failures.empty())
    lines += withVisibleControls(describeExpected(result.failures.front()));
  if (result.status == Status::Failed) lines += described(result.failures);
  if (result.status == Status::Flaky) lines += described(result.earlierFailures);
  if ((result.status == Status::Failed || result.status == Status::Flaky) && recap_.size() < recapLimit)
    recap_.push_back(line);
  print(lines);
}

void Terminal::printSideBySide(const Matrix& matrix) {
  latest_.clear();
  print("\n");
  printMatrix(matrix);
}

void Terminal::close(const std::string& summary) {
  latest_.clear();
  std::string lines = summary;
  if (!recap_.empty() && total_ > recapLimit) {
    lines += "\n";
    for (const std::string& line : recap_) lines += line + "\n";
    if (const std::size_t more = tally_.failed + tally_.flaky - recap_.size())
      lines += fmt::format("and {} more\n", more);
  }
  if (passedWithIncidents_ != 0) lines += fmt::format("{} with incidents: see the notes above\n", passedWithIncidents_);
  if (tally_.flaky != 0) lines += fmt::format("{} flaky: it took a retry to pass\n", tally_.flaky);
  print(lines + coloured(tally_.failed == 0 ? Status::Passed : Status::Failed, tally_.inWords()) + "\n");
}

void printMatrix(const Matrix& matrix) {
  std::string text;
  std::string heading;
  for (std::size_t column = 0; column < matrix.platforms.size(); ++column) {
    text += fmt::format("[{}] {}\n", column + 1, oneLineOf(matrix.platforms[column]));
    heading += fmt::format("{:<9}", fmt::format("[{}]", column + 1));
  }
  text += fmt::format("\n{}{:<11}test\n", heading, "passes on");
  for (const Matrix::Row& row : matrix.rows) {
    for (const Tally& cell : row.cells) text += fmt::format("{:<9}", cellWord(cell));
    text += fmt::format("{:<11}{}\n", fmt::format("{} of {}", row.passing(), row.cells.size()),
                        oneLineOf(row.test.file + ": " + row.test.title));
  }
  put(stdout, text + "\n");
}

void printError(const std::string& message) { put(stderr, "uit: error: " + withVisibleControls(message) + "\n"); }

}  // namespace uit::suite
