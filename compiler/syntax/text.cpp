#include "compiler/syntax/text.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringExtras.h>

#include "compiler/source/unicode.h"

namespace uit::syntax {
namespace {

std::string blockValue(const SourceFile& file, Range block) {
  const int first = file.lineOf(block.begin) + 1;
  const int closing = file.lineOf(block.end - 1);
  const std::string_view closingLine = file.text(file.lineRange(closing));
  const std::size_t margin = countCodePoints(closingLine.substr(0, indentationOf(closingLine)));
  std::string value;
  for (int number = first; number < closing; ++number) {
    const std::string_view line = file.text(file.lineRange(number));
    if (number > first) value += '\n';
    value += line.substr(firstCodePoints(line.substr(0, indentationOf(line)), margin).size());
  }
  return value;
}

}  // namespace

std::size_t indentationOf(std::string_view line) {
  std::size_t size = 0;
  while (size < line.size() && !llvm::isAlnum(line[size])) {
    const CodePoint next = decode(line.substr(size));
    if (next.value != '\t' && next.value != '\f' && classOf(next.value) != CharacterClass::Space) break;
    size += next.bytes;
  }
  return size;
}

Range insideQuotes(const SourceFile& file, Range text) {
  const std::string_view spelt = file.text(text);
  const std::uint32_t width = spelt[0] == '\\' ? 2 : decode(spelt).bytes;
  return {text.begin + width, text.end - width};
}

std::string rawValue(const SourceFile& file, const Node& text) {
  if (text.kind == Node::BlockText) return blockValue(file, text.range);
  return std::string(file.text(insideQuotes(file, text.range)));
}

std::optional<std::string_view> escapeValue(std::string_view escape) {
  const std::string_view character = escape.substr(1);
  if (character == "n") return "\n";
  if (character == "r") return "\r";
  if (character == "t") return "\t";
  for (const std::string_view plain : {"\"", "\\", "{", "}", "*", "“", "”", "„"}) {
    if (character == plain) return plain;
  }
  return std::nullopt;
}

bool isClosedBlock(std::string_view text) {
  std::string_view last = text.substr(text.find_last_of("\r\n") + 1);
  last.remove_prefix(indentationOf(last));
  for (int quotes = 0; quotes < 3; ++quotes) {
    const CodePoint next = decode(last);
    if (std::u32string_view(U"\"“”„").find(next.value) == std::u32string_view::npos) return false;
    last.remove_prefix(next.bytes);
  }
  return true;
}

bool looksLikeWindowsPath(std::string_view text) {
  if (text.size() > 2 && llvm::isAlpha(text[0]) && text.substr(1, 2) == ":\\") return true;
  const std::size_t backslash = text.find('\\');
  return backslash != std::string_view::npos && backslash > 0 && llvm::isAlnum(text[backslash - 1]) &&
         text.find_first_of("+*?[](){}^$|") == std::string_view::npos;
}

void offerRawForm(Diagnostic& diagnostic, Range text) {
  if (!diagnostic.file) return;
  const std::string_view inside = diagnostic.file->text(insideQuotes(*diagnostic.file, text));
  if (inside.find_first_of("`\"") == std::string_view::npos) diagnostic.replace(text, fmt::format("`{}`", inside));
}

}  // namespace uit::syntax
