// Between the compiler's terms and the protocol's: bytes and positions, paths and URIs, diagnostics and edits.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <stdexcept>

#include "compiler/diagnostics/diagnostic.h"

namespace uit::lsp {

using Json = nlohmann::json;

// An exception that becomes the error of a response.
struct Error : std::runtime_error {
  enum Code {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    NotInitialized = -32002,
    RequestFailed = -32803,
  };

  Error(Code code, const std::string& message) : runtime_error(message), code(code) {}

  Code code;
};

// What a position's `character` counts.
enum class Encoding { Utf8, Utf16, Utf32 };

// What was agreed with the client at the start.
struct Client {
  Encoding encoding = Encoding::Utf16;
  bool takesSnippets = false;
  bool watchesFiles = false;
  bool refreshesTokens = false;
  bool hoversInMarkdown = false;
  bool completesInMarkdown = false;
  bool nestsSymbols = false;
  // Without these, a quick fix is a command, and the server applies its edit.
  bool takesActionLiterals = false;
  bool preparesRename = false;

  // The length of a line up to an offset, in the units of the encoding.
  int columnOf(const SourceFile& file, std::uint32_t offset) const;
  // A position past the end of its line, or of the file, stands for that end.
  std::uint32_t offsetOf(const SourceFile& file, const Json& position) const;
  Range rangeOf(const SourceFile& file, const Json& range) const;
  Json toJson(const SourceFile& file, Range range) const;
  Json toJson(const SourceFile& file, const std::vector<Edit>& edits) const;
};

// The path of a file: URI. Nothing for any other URI.
std::optional<std::string> pathOfUri(std::string_view uri);
std::string uriOfPath(std::string_view path);

// Both ends count, since a cursor stands between characters.
inline bool touches(Range range, std::uint32_t offset) { return range.begin <= offset && offset <= range.end; }
inline bool contains(Range outer, Range inner) { return outer.begin <= inner.begin && inner.end <= outer.end; }

}  // namespace uit::lsp
