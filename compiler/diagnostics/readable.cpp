#include "compiler/diagnostics/readable.h"

#include <algorithm>

#include "compiler/source/unicode.h"

namespace uit {

bool expectReadable(Diagnostics& diagnostics) {
  const std::string_view text = diagnostics.file()->text();
  if (text.size() > fileLimit) {
    diagnostics.report(Code::Limit, {}, "this file is over the limit of 32 MiB");
    return false;
  }
  // A zero byte is UTF-8 by the letter, but in a text file it comes from UTF-16.
  const std::size_t bad = std::min<std::size_t>(firstNonUtf8(text).value_or(text.size()), text.find('\0'));
  if (bad == text.size()) return true;
  const auto offset = static_cast<std::uint32_t>(bad);
  diagnostics.report(Code::NotUtf8, {offset, offset + 1}, "this file is not UTF-8 (byte 0x{:02X}): save it as UTF-8",
                     static_cast<unsigned char>(text[bad]));
  return false;
}

}  // namespace uit
