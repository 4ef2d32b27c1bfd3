#include "runtime/probe/platform/last_words.h"

#include <charconv>

#include "runtime/wire/wire.h"

namespace uit::probe {

LastWords::LastWords(void (*send)(std::string_view)) : send_(send) {
  const std::string gap = "the calls";
  const std::string line = wire::encode(wire::Notice(wire::CrashNotice{{gap}}));
  const std::size_t gapStart = line.find(wire::toBase64(gap));
  beforeGap_ = line.substr(0, gapStart);
  afterGap_ = line.substr(gapStart + wire::toBase64(gap).size());
}

void LastWords::addCall(std::uintptr_t offset, std::string_view function, std::string_view binary) {
  std::array<char, 16> digits{};
  const std::string_view hexadecimal(digits.data(),
                                     std::to_chars(digits.data(), digits.data() + digits.size(), offset, 16).ptr);
  for (const std::string_view piece :
       std::initializer_list<std::string_view>{"0x", hexadecimal, " ", function, " ", binary, "\n"})
    calls_.append(piece);
}

void LastWords::send() {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  line_.append(beforeGap_);
  // Line breaks fill the last group of Base64, which then needs no padding.
  calls_.append("\n\n");
  for (std::string_view rest = calls_.text(); rest.size() >= 3; rest.remove_prefix(3)) {
    unsigned group = 0;
    for (const unsigned char byte : rest.substr(0, 3)) group = group << 8 | byte;
    for (const int shift : {18, 12, 6, 0}) line_.append(alphabet.substr(group >> shift & 63, 1));
  }
  line_.append(afterGap_);
  send_(line_.text());
}

}  // namespace uit::probe
