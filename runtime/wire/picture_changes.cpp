#include "runtime/wire/picture_changes.h"

#include <algorithm>
#include <cstring>

#include "runtime/wire/fields.h"

namespace uit::wire {
namespace {

// A change is a list of stretches. Each opens with its length and kind in one number, and a Fill has its colour next.
enum Stretch : std::uint8_t { Unchanged, AsAbove, Fill };
constexpr int stretchKindBits = 2;

void appendNumber(std::string& bytes, std::size_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

std::size_t takeNumber(std::string_view& bytes) {
  std::size_t number = 0;
  for (int shift = 0; !bytes.empty() && shift < 35; shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= std::size_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
  throwMalformed("a picture ends in the middle of a number");
}

std::size_t equalPixels(const Pixel* one, const Pixel* other, std::size_t most) {
  constexpr std::size_t block = 64;
  if (*one != *other) return 0;
  std::size_t count = 0;
  while (count + block <= most && std::memcmp(one + count, other + count, block * sizeof(Pixel)) == 0) count += block;
  while (count < most && one[count] == other[count]) ++count;
  return count;
}

}  // namespace

std::string encodeChange(std::span<const Pixel> before, std::span<const Pixel> after, std::size_t width) {
  std::string change;
  for (std::size_t at = 0; at < after.size();) {
    const Pixel* pixel = after.data() + at;
    const std::size_t left = after.size() - at;
    Stretch kind = Unchanged;
    std::size_t length = before.empty() ? 0 : equalPixels(pixel, before.data() + at, left);
    if (length == left) break;
    if (length == 0 && at >= width) {
      kind = AsAbove;
      length = equalPixels(pixel, pixel - width, left);
    }
    if (length == 0) {
      kind = Fill;
      length = left == 1 ? 1 : 1 + equalPixels(pixel + 1, pixel, left - 1);
    }
    appendNumber(change, length << stretchKindBits | kind);
    if (kind == Fill) appendNumber(change, *pixel & 0xFFFFFF);
    at += length;
  }
  return change;
}

void applyChange(std::string_view change, std::span<Pixel> picture, std::size_t width) {
  for (std::size_t at = 0; !change.empty();) {
    const std::size_t head = takeNumber(change);
    const std::size_t length = head >> stretchKindBits;
    const std::size_t kind = head & ((1 << stretchKindBits) - 1);
    if (length > picture.size() - at || kind > Fill || (kind == AsAbove && at < width))
      throwMalformed("a change does not fit its picture");
    if (kind == Fill) std::fill_n(picture.data() + at, length, static_cast<Pixel>(takeNumber(change)) | 0xFF000000);
    for (std::size_t done = 0; kind == AsAbove && done < length; done += width)
      std::copy_n(picture.data() + at + done - width, std::min(width, length - done), picture.data() + at + done);
    at += length;
  }
}

}  // namespace uit::wire
