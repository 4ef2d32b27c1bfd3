// Where the characters of UTF-8 text begin.
#pragma once

namespace uit {

constexpr bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }
constexpr bool startsCharacter(char byte) { return !continuesCharacter(byte); }

}  // namespace uit
