#include "compiler/lsp/transport.h"

#include <fmt/core.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Errno.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include "compiler/lsp/protocol.h"

namespace uit::lsp {
namespace {

constexpr std::size_t messageLimit = std::size_t{256} << 20;

bool isInputReady(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return llvm::sys::RetryAfterSignal(-1, ::poll, &input, 1, milliseconds) != 0;
}

}  // namespace

bool Transport::waitForInput(std::chrono::milliseconds patience) const {
  return buffer_.find_first_not_of("\r\n") != std::string::npos || isInputReady(static_cast<int>(patience.count()));
}

bool Transport::fill() {
  std::array<char, 1 << 16> chunk;
  // An editor's pipe may be one that does not block.
  isInputReady(-1);
  const ssize_t count = llvm::sys::RetryAfterSignal(-1, ::read, STDIN_FILENO, chunk.data(), chunk.size());
  if (count > 0) buffer_.append(chunk.data(), count);
  return count > 0;
}

std::optional<std::string> Transport::readLine() {
  std::size_t end = buffer_.find('\n');
  while (end == std::string::npos) {
    const std::size_t searched = buffer_.size();
    if (!fill()) return std::nullopt;
    end = buffer_.find('\n', searched);
  }
  std::string line = llvm::StringRef(buffer_).take_front(end).trim().str();
  buffer_.erase(0, end + 1);
  return line;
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
  while (buffer_.size() < *length) {
    if (!fill()) return std::nullopt;
  }
  std::string body = buffer_.substr(0, *length);
  buffer_.erase(0, *length);
  return body;
}

void Transport::write(std::string_view body) {
  fmt::print("Content-Length: {}\r\n\r\n{}", body.size(), body);
  std::fflush(stdout);
}

}  // namespace uit::lsp
