#include "common/model/differences.h"

#include <uit/value.h>

#include <algorithm>

#include "common/model/excerpts.h"
#include "common/model/utf8.h"

namespace uit {
namespace {

using TextLines = std::vector<std::string_view>;

constexpr std::size_t linesAroundChange = 2;
constexpr std::size_t mostDifferingLinesShown = 40;
// The table of the comparison grows with the square of this.
constexpr std::size_t mostLinesCompared = 1000;
constexpr std::size_t longestWholeLine = 200;
constexpr std::size_t bytesAroundDifference = 60;
constexpr std::size_t longestOtherValue = 2000;

// Nothing unless the spelling is one text in quotes.
std::optional<std::string> textSpelt(std::string_view spelling) {
  if (spelling.size() < 2 || spelling.front() != '"' || spelling.back() != '"') return std::nullopt;
  std::string text;
  for (std::size_t at = 1; at + 1 < spelling.size(); ++at) {
    if (spelling[at] == '"') return std::nullopt;
    const bool isEscaped = spelling[at] == '\\';
    const char letter = spelling[at += isEscaped ? 1 : 0];
    text += !isEscaped ? letter : letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter == 't' ? '\t' : letter;
  }
  return text;
}

TextLines linesOfText(std::string_view text) {
  TextLines lines;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
    lines.push_back(text.substr(0, end));
  lines.push_back(text);
  return lines;
}

std::string cutToDifference(std::string_view text, std::string_view other) {
  if (std::max(text.size(), other.size()) <= longestWholeLine) return std::string(text);
  const std::size_t difference = std::ranges::mismatch(text, other).in1 - text.begin();
  std::size_t start = difference - std::min(difference, bytesAroundDifference);
  while (start > 0 && continuesCharacter(text[start])) --start;
  return (start > 0 ? "…" : "") + abridged(text.substr(start), longestWholeLine);
}

struct LineEdit {
  char sign;
  std::string_view text;
  // In the text that was seen, from 1.
  std::size_t number;
};

// By the longest common subsequence of the lines between the common start and the common end.
std::vector<LineEdit> editsBetween(const TextLines& expected, const TextLines& seen) {
  const std::size_t start = std::ranges::mismatch(expected, seen).in1 - expected.begin();
  const std::size_t end =
      std::mismatch(expected.rbegin(), expected.rend() - start, seen.rbegin(), seen.rend() - start).first -
      expected.rbegin();
  const std::size_t rows = std::min(expected.size() - start - end, mostLinesCompared);
  const std::size_t columns = std::min(seen.size() - start - end, mostLinesCompared);
  std::vector common(rows + 1, std::vector<std::uint16_t>(columns + 1));
  for (std::size_t row = rows; row-- > 0;) {
    for (std::size_t column = columns; column-- > 0;) {
      common[row][column] = expected[start + row] == seen[start + column]
                                ? common[row + 1][column + 1] + 1
                                : std::max(common[row + 1][column], common[row][column + 1]);
    }
  }
  std::vector<LineEdit> edits;
  for (std::size_t line = start - std::min(start, linesAroundChange); line < start; ++line)
    edits.push_back({' ', seen[line], line + 1});
  const bool isWhole = start + rows + end == expected.size() && start + columns + end == seen.size();
  std::size_t column = 0;
  for (std::size_t row = 0;
       isWhole ? row < rows || column < columns : row < mostLinesCompared && column < mostLinesCompared;) {
    const bool isSame = row < rows && column < columns && expected[start + row] == seen[start + column];
    const bool isMissing =
        !isSame && row < rows && (column == columns || common[row + 1][column] >= common[row][column + 1]);
    edits.push_back({isSame      ? ' '
                     : isMissing ? '-'
                                 : '+',
                     isMissing ? expected[start + row] : seen[start + column], start + column + 1});
    row += isSame || isMissing ? 1 : 0;
    column += isMissing ? 0 : 1;
  }
  if (!isWhole) edits.push_back({'@', "the lines from here on were not compared", start + column + 1});
  for (std::size_t line = start + columns; isWhole && line < std::min(seen.size(), start + columns + linesAroundChange);
       ++line)
    edits.push_back({' ', seen[line], line + 1});
  return edits;
}

// The line that stands in the place of a changed one, on the other side.
std::string_view counterpartOf(const std::vector<LineEdit>& edits, std::size_t index) {
  std::size_t first = index;
  std::size_t last = index;
  while (first > 0 && edits[first - 1].sign != ' ') --first;
  while (last < edits.size() && (edits[last].sign == '-' || edits[last].sign == '+')) ++last;
  const auto missing =
      static_cast<std::size_t>(std::ranges::count(edits.begin() + first, edits.begin() + last, '-', &LineEdit::sign));
  const std::size_t other = edits[index].sign == '-' ? index + missing : index - missing;
  return other >= first && other < last && edits[other].sign != edits[index].sign ? edits[other].text : "";
}

std::string shownEdit(const std::vector<LineEdit>& edits, std::size_t index) {
  const LineEdit& edit = edits[index];
  const bool isChange = edit.sign == '-' || edit.sign == '+';
  const std::string text = cutToDifference(edit.text, isChange ? counterpartOf(edits, index) : "");
  // Quotes show what the eye would miss.
  const bool hidesSpace = text.empty() || text.back() == ' ' || text.find_first_of("\r\t") != std::string::npos;
  return std::string{edit.sign, ' '} + (isChange && hidesSpace ? spellText(text) : text);
}

}  // namespace

std::vector<std::string> differingLines(std::string_view expected, std::string_view seen) {
  const std::vector<LineEdit> edits = editsBetween(linesOfText(expected), linesOfText(seen));
  const auto isNearChange = [&](std::size_t index) {
    return std::any_of(edits.begin() + (index - std::min(index, linesAroundChange)),
                       edits.begin() + std::min(edits.size(), index + linesAroundChange + 1),
                       [](const LineEdit& edit) { return edit.sign != ' '; });
  };
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < edits.size(); ++index) {
    if (!isNearChange(index)) continue;
    if (lines.size() >= mostDifferingLinesShown) {
      lines.emplace_back("@ more lines differ");
      break;
    }
    if (index == 0 || !isNearChange(index - 1)) lines.push_back("@ line " + std::to_string(edits[index].number));
    lines.push_back(shownEdit(edits, index));
  }
  return lines;
}

Comparison compare(std::optional<std::string> expected, std::optional<std::string> seen) {
  const std::optional<std::string> expectedText = textSpelt(expected.value_or(""));
  const std::optional<std::string> seenText = textSpelt(seen.value_or(""));
  if (!expectedText || !seenText || expectedText == seenText) {
    for (std::optional<std::string>* side : {&expected, &seen}) {
      if (*side) **side = abridged(**side, longestOtherValue);
    }
    return {{}, std::move(expected), std::move(seen)};
  }
  const auto hasSeveralLines = [](const std::string& text) { return text.find('\n') < text.size() - 1; };
  if (hasSeveralLines(*expectedText) || hasSeveralLines(*seenText)) return {differingLines(*expectedText, *seenText)};
  return {
      {}, spellText(cutToDifference(*expectedText, *seenText)), spellText(cutToDifference(*seenText, *expectedText))};
}

}  // namespace uit
