#include "runtime/wire/fields.h"

#include <array>

namespace uit::wire {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned char noDigit = 0xFF;

constexpr auto digitValues = [] {
  std::array<unsigned char, 256> values{};
  values.fill(noDigit);
  for (std::size_t value = 0; value < base64Digits.size(); ++value)
    values[static_cast<unsigned char>(base64Digits[value])] = static_cast<unsigned char>(value);
  return values;
}();

}  // namespace

// There is no padding, since the end of the text tells the length.
std::string toBase64(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size() / 3 * 4 + 4);
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += base64Digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += base64Digits[bits << (6 - count) & 63];
  return text;
}

std::string fromBase64(std::string_view text) {
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3 + 3);
  unsigned bits = 0;
  int count = 0;
  for (const char digit : text) {
    const unsigned char value = digitValues[static_cast<unsigned char>(digit)];
    if (value == noDigit) throwMalformed("its bytes are not in base 64");
    bits = bits << 6 | value;
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count & 0xFF);
  }
  return bytes;
}

void throwMalformed(std::string_view why) {
  throw Failure(Reason::BadInput, "a malformed message: " + std::string(why));
}

}  // namespace uit::wire
