#include "compiler/lsp/protocol.h"

#include <llvm/ADT/StringExtras.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "common/system/conventions.h"
#include "compiler/source/unicode.h"

namespace uit::lsp {
namespace {

int unitsOf(CodePoint character, Encoding encoding) {
  if (encoding == Encoding::Utf8) return character.bytes;
  return encoding == Encoding::Utf16 && character.value > 0xFFFF ? 2 : 1;
}

}  // namespace

int Client::columnOf(const SourceFile& file, std::uint32_t offset) const {
  int column = 0;
  for (std::uint32_t at = file.lineRange(file.lineOf(offset)).begin; at < offset && at < file.text().size();) {
    const CodePoint character = decode(file.text().substr(at));
    column += unitsOf(character, encoding);
    at += character.bytes;
  }
  return column;
}

std::uint32_t Client::offsetOf(const SourceFile& file, const Json& position) const {
  if (!position.at("line").is_number_integer() || !position.at("character").is_number_integer())
    throw Error(Error::InvalidParams, "a position is two whole numbers");
  const auto line = position.at("line").get<std::int64_t>();
  auto unitsLeft = position.at("character").get<std::int64_t>();
  if (line < 0 || unitsLeft < 0) throw Error(Error::InvalidParams, "a position cannot be negative");
  if (line >= file.lineCount()) return file.text().size();
  Range rest = file.lineRange(static_cast<int>(line) + 1);
  while (rest.begin < rest.end) {
    const CodePoint character = decode(file.text(rest));
    unitsLeft -= unitsOf(character, encoding);
    if (unitsLeft < 0) break;
    rest.begin += character.bytes;
  }
  return rest.begin;
}

Range Client::rangeOf(const SourceFile& file, const Json& range) const {
  const Range bytes{offsetOf(file, range.at("start")), offsetOf(file, range.at("end"))};
  if (bytes.end < bytes.begin) throw Error(Error::InvalidParams, "this range ends before it starts");
  return bytes;
}

Json Client::toJson(const SourceFile& file, Range range) const {
  const auto position = [&](std::uint32_t offset) {
    return Json{{"line", file.lineOf(offset) - 1}, {"character", columnOf(file, offset)}};
  };
  return {{"start", position(range.begin)}, {"end", position(range.end)}};
}

Json Client::toJson(const SourceFile& file, const std::vector<Edit>& edits) const {
  Json list = Json::array();
  for (const Edit& edit : edits) list.push_back({{"range", toJson(file, edit.range)}, {"newText", edit.replacement}});
  return list;
}

std::optional<std::string> pathOfUri(std::string_view uri) {
  llvm::StringRef rest = uri;
  if (!rest.consume_front_insensitive("file:")) return std::nullopt;
  if (rest.consume_front("//")) rest = rest.substr(rest.find('/'));
  std::string path;
  for (; !rest.empty(); rest = rest.drop_front()) {
    const bool isEscape = rest[0] == '%' && rest.size() > 2 && llvm::isHexDigit(rest[1]) && llvm::isHexDigit(rest[2]);
    path += isEscape ? static_cast<char>(llvm::hexFromNibbles(rest[1], rest[2])) : rest[0];
    if (isEscape) rest = rest.drop_front(2);
  }
  if (!path.starts_with('/')) return std::nullopt;
  // A drive follows the first slash, in whichever case the editor likes.
  if (onWindows && path.size() > 2 && path[2] == ':') path = llvm::toUpper(path[1]) + path.substr(2);
  return std::filesystem::path(path).lexically_normal().generic_string();
}

std::string uriOfPath(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "file:///";
  for (const char byte : path) {
    const bool isPlain = llvm::isAlnum(byte) || llvm::StringRef("/-._~").contains(byte);
    uri += isPlain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

}  // namespace uit::lsp
