#include "compiler/diagnostics/render.h"

#include <fmt/color.h>
#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "compiler/source/unicode.h"

namespace uit {
namespace {

const char* nameOf(const Fix& fix) { return fix.isGuess ? "suggestion" : "fix"; }

// Control characters and bytes that are not UTF-8 would upset a terminal, and tabs the caret.
std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto [value, bytes] = decode(text);
    const bool odd = value < ' ' || (value >= 0x7F && value < 0xA0) || value == 0xFFFD;
    shown += value == '\t' ? "  " : odd ? "\uFFFD" : text.substr(0, bytes);
    text.remove_prefix(bytes);
  }
  return shown;
}

std::string painted(std::string_view text, fmt::text_style style, bool colour) {
  return colour ? fmt::format(style, "{}", text) : std::string(text);
}

std::string sourceLine(const SourceFile& file, Range range, bool colour) {
  constexpr std::size_t margin = 160;
  const int number = file.lineOf(range.begin);
  const Range line = file.lineRange(number);
  const std::uint32_t begin = std::clamp(range.begin, line.begin, line.end);
  std::string_view before = file.text({line.begin, begin});
  const std::size_t surplus = std::max(countCodePoints(before), margin) - margin;
  before.remove_prefix(firstCodePoints(before, surplus).size());
  const std::string lead = (surplus > 0 ? "…" : "") + printable(before);
  const std::string_view rest = firstCodePoints(file.text({begin, line.end}), margin);
  const int width = displayWidth(printable(rest.substr(0, std::max(range.end, begin) - begin)));
  const std::string caret = "^" + std::string(std::max(width, 1) - 1, '~');
  const std::string gutter = fmt::format("{:>5}", number);
  return fmt::format("{} | {}{}{}\n{:{}} | {:{}}{}\n", gutter, lead, printable(rest),
                     begin + rest.size() < line.end ? "…" : "", "", gutter.size(), "", displayWidth(lead),
                     painted(caret, fmt::fg(fmt::terminal_color::green), colour));
}

std::string githubEscaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    escaped += special.find(c) == std::string_view::npos ? std::string(1, c) : fmt::format("%{:02X}", c);
  }
  return escaped;
}

void addPlace(nlohmann::ordered_json& object, const SourceFile& file, Range range) {
  const Position begin = file.positionOf(range.begin);
  const Position end = file.positionOf(range.end);
  object["file"] = file.path();
  object["line"] = begin.line;
  object["column"] = begin.column;
  object["endLine"] = end.line;
  object["endColumn"] = end.column;
}

nlohmann::ordered_json asJson(const Diagnostic& diagnostic) {
  nlohmann::ordered_json object;
  addPlace(object, *diagnostic.file, diagnostic.range);
  object["severity"] = severityName(diagnostic.severity);
  object["name"] = kindOf(diagnostic.code).name;
  object["message"] = diagnostic.message;
  object["notes"] = nlohmann::ordered_json::array();
  for (const Note& note : diagnostic.notes) {
    auto& entry = object["notes"].emplace_back();
    if (note.file) addPlace(entry, *note.file, note.range);
    entry["message"] = note.message;
  }
  if (!diagnostic.fix) return object;
  auto& fix = object[nameOf(*diagnostic.fix)];
  fix["title"] = diagnostic.fix->title;
  for (const Edit& edit : diagnostic.fix->edits) {
    auto& entry = fix["edits"].emplace_back();
    addPlace(entry, *diagnostic.file, edit.range);
    entry["replacement"] = edit.replacement;
  }
  return object;
}

}  // namespace

std::string_view severityName(Severity severity) {
  return std::array{"note", "warning", "error"}.at(static_cast<std::size_t>(severity));
}

std::string renderText(const Diagnostic& diagnostic, bool colour) {
  using enum fmt::terminal_color;
  const auto tint = fmt::fg(std::array{cyan, magenta, red}.at(static_cast<std::size_t>(diagnostic.severity)));
  std::string text =
      fmt::format("{}: {}: {} [{}]\n", painted(diagnostic.file->placeOf(diagnostic.range), fmt::emphasis::bold, colour),
                  painted(severityName(diagnostic.severity), tint | fmt::emphasis::bold, colour),
                  printable(diagnostic.message), kindOf(diagnostic.code).name);
  text += sourceLine(*diagnostic.file, diagnostic.range, colour);
  for (const Note& note : diagnostic.notes) {
    text +=
        fmt::format("{}note: {}\n", note.file ? note.file->placeOf(note.range) + ": " : "  ", printable(note.message));
  }
  if (diagnostic.fix) text += fmt::format("  {}: {}\n", nameOf(*diagnostic.fix), printable(diagnostic.fix->title));
  return text;
}

std::string renderApplied(const Diagnostic& diagnostic, const Fix& fix) {
  std::vector<std::string> replaced;
  for (const Edit& edit : fix.edits) {
    const std::string_view old = llvm::StringRef(diagnostic.file->text(edit.range)).trim();
    if (!old.empty()) replaced.push_back("`" + excerpt(old) + "`");
  }
  const std::string was = replaced.empty() ? "" : " (was " + listOf(replaced, "and") + ")";
  return fmt::format("{}: fixed: {} [{}]\n", diagnostic.file->placeOf(diagnostic.range), printable(fix.title + was),
                     kindOf(diagnostic.code).name);
}

std::string renderGithub(const Diagnostic& diagnostic, const std::string& path) {
  const Position begin = diagnostic.file->positionOf(diagnostic.range.begin);
  const Position end = diagnostic.file->positionOf(diagnostic.range.end);
  std::string message = diagnostic.message;
  for (const Note& note : diagnostic.notes) {
    message += "\n" + (note.file ? note.file->placeOf(note.range) + ": " : "") + note.message;
  }
  return fmt::format("::{} file={},line={},col={},endLine={},endColumn={},title={}::{}\n",
                     diagnostic.severity == Severity::Note ? "notice" : severityName(diagnostic.severity),
                     githubEscaped(path, "%\r\n:,"), begin.line, begin.column, end.line, end.column,
                     kindOf(diagnostic.code).name, githubEscaped(message, "%\r\n"));
}

std::string renderJson(std::span<const Diagnostic> diagnostics) {
  auto array = nlohmann::ordered_json::array();
  for (const Diagnostic& diagnostic : diagnostics) array.push_back(asJson(diagnostic));
  return array.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

}  // namespace uit
