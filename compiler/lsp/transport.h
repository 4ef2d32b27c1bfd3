// The protocol's framing, on standard input and output.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "common/system/line_buffer.h"

namespace uit::lsp {

class Transport {
 public:
  // Whether input, or its end, is there within that time.
  bool waitForInput(std::chrono::milliseconds patience) const;
  // The next message's body, or nothing at the end of the input. After a bad header it throws an Error, and the next
  // call starts at the next Content-Length.
  std::optional<std::string> read();
  static void write(std::string_view body);

 private:
  bool fill();
  std::optional<std::string> readLine();

  LineBuffer buffer_;
};

}  // namespace uit::lsp
