#include "compiler/lsp/transport.h"

#include <fmt/core.h>
#include <llvm/ADT/StringRef.h>

#include <array>

#include "common/system/channel.h"
#include "compiler/lsp/protocol.h"

namespace uit::lsp {
namespace {

constexpr std::size_t messageLimit = std::size_t{256} << 20;
constexpr std::size_t headerLineLimit = std::size_t{1} << 20;

bool awaitInput(Deadline deadline) { return awaitAny(std::array{standardInput()}, deadline); }

}  // namespace

bool Transport::waitForInput(std::chrono::milliseconds patience) const {
  return buffer_.waiting().find_first_not_of("\r\n") != std::string::npos || awaitInput(deadlineIn(patience));
}

bool Transport::fill() {
  // An editor's pipe may be one that does not block.
  awaitInput(Deadline::max());
  return readStandardInput(buffer_) != Received::End;
}

std::optional<std::string> Transport::readLine() {
  do {
    if (const std::optional<std::string> line = buffer_.takeLine(headerLineLimit))
      return llvm::StringRef(*line).trim().str();
  } while (fill());
  return std::nullopt;
}

std::optional<std::string> Transport::read() {
  constexpr llvm::StringLiteral lengthField = "content-length:";
  std::optional<std::size_t> length;
  for (bool inHeader = false;;) {
    const std::optional<std::string> line = readLine();
    if (!line) return std::nullopt;
    if (line->empty() && inHeader) break;
    if (line->empty()) continue;
    inHeader = true;
    // What is left of a message whose length was wrong may stand before the field.
    const std::size_t field = llvm::StringRef(*line).rfind_insensitive(lengthField);
    if (field != llvm::StringRef::npos) {
      const bool isBad =
          llvm::StringRef(*line).substr(field + lengthField.size()).trim().getAsInteger(10, length.emplace());
      if (isBad || *length > messageLimit) length.reset();
    } else if (!length && line->find(':') == std::string::npos) {
      throw Error(Error::ParseError, "a message starts with a Content-Length header");
    }
  }
  if (!length) throw Error(Error::ParseError, "a message needs a Content-Length, within the limit of 256 MiB");
  while (buffer_.waiting().size() < *length) {
    if (!fill()) return std::nullopt;
  }
  return buffer_.take(*length);
}

void Transport::write(std::string_view body) {
  fmt::print("Content-Length: {}\r\n\r\n{}", body.size(), body);
  std::fflush(stdout);
}

}  // namespace uit::lsp
