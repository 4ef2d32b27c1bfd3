#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/system/handle.h"

namespace uit {

// A temporary file with no name, for texts that should not wait in memory. Its functions throw an APP_ERROR.
class Spool {
 public:
  // `content` is what the messages call the texts.
  explicit Spool(std::string content) : content_(std::move(content)) {}

  // Gives the text's offset.
  std::uint64_t append(std::string_view text);
  std::string read(std::uint64_t offset, std::size_t size) const;

 private:
  std::string content_;
  Handle file_;
  std::uint64_t size_ = 0;
};

}  // namespace uit
