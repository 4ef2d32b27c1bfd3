#include "common/model/names.h"

#include <algorithm>
#include <array>

#include "common/model/utf8.h"

namespace uit::names {
namespace {

template <class Unit>
using View = std::basic_string_view<Unit>;

// A character, and the number of code units that it takes. The rule names no character beyond 16 bits.
struct Character {
  char32_t value = 0;
  std::size_t size = 1;
};

constexpr char32_t otherCharacter = U'\uFFFD';

Character firstOf(std::u16string_view text) { return {text.front()}; }
Character lastOf(std::u16string_view text) { return {text.back()}; }

Character firstOf(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead};
  const std::size_t size = (lead & 0xE0) == 0xC0 ? 2 : (lead & 0xF0) == 0xE0 ? 3 : 0;
  if (size == 0 || size > text.size() || !std::all_of(text.begin() + 1, text.begin() + size, continuesCharacter))
    return {otherCharacter};
  char32_t value = lead & (size == 2 ? 0x1F : 0x0F);
  for (const char byte : text.substr(1, size - 1)) value = value << 6 | (byte & 0x3F);
  return {value, size};
}

Character lastOf(std::string_view text) {
  std::size_t start = text.size() - 1;
  while (start > 0 && continuesCharacter(text[start])) --start;
  const Character last = firstOf(text.substr(start));
  return start + last.size == text.size() ? last : Character{otherCharacter};
}

// Unicode's White_Space.
bool isSpace(char32_t c) {
  if (c < 0x80) return c == U' ' || (c >= U'\t' && c <= U'\r');
  return c == 0x85 || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x3000;
}

template <class Unit>
View<Unit> trimmed(View<Unit> text) {
  while (!text.empty() && isSpace(firstOf(text).value)) text.remove_prefix(firstOf(text).size);
  while (!text.empty() && isSpace(lastOf(text).value)) text.remove_suffix(lastOf(text).size);
  return text;
}

template <class Unit>
bool startsWith(View<Unit> text, std::string_view ascii) {
  return text.size() >= ascii.size() && std::equal(ascii.begin(), ascii.end(), text.begin());
}

// Such as `Ctrl+S` or `F12`.
template <class Unit>
bool isShortcut(View<Unit> keys) {
  static constexpr std::array<std::string_view, 4> modifiers{"Ctrl+", "Alt+", "Shift+", "Meta+"};
  const auto opensKeys = [&](std::string_view modifier) {
    return keys.size() > modifier.size() && startsWith(keys, modifier);
  };
  if (std::ranges::any_of(modifiers, opensKeys)) return keys.find(')') == keys.npos;
  const auto isDigit = [](Unit unit) { return unit >= '0' && unit <= '9'; };
  return (keys.size() == 2 || keys.size() == 3) && keys[0] == 'F' && std::ranges::all_of(keys.substr(1), isDigit);
}

template <class Unit>
View<Unit> withoutOneOrnament(View<Unit> name) {
  const auto chopped = [&](std::size_t size) { return name.substr(0, name.size() - size); };
  const auto [last, lastSize] = lastOf(name);
  if (last == U':' || last == U'：' || last == U'…') return chopped(lastSize);
  if (name.size() >= 3 && startsWith(name.substr(name.size() - 3), "...")) return chopped(3);
  const bool pointsBack = name.front() == '<';
  if ((pointsBack || last == U'>') && std::ranges::count(name, '<') + std::ranges::count(name, '>') == 1)
    return pointsBack ? name.substr(1) : chopped(1);
  if (last != U')') return name;
  const std::size_t open = name.rfind('(');
  return open != name.npos && isShortcut(chopped(1).substr(open + 1)) ? name.substr(0, open) : name;
}

template <class Unit>
View<Unit> withoutAllOrnaments(View<Unit> label) {
  View<Unit> name = trimmed(label);
  while (!name.empty()) {
    const View<Unit> shorter = trimmed(withoutOneOrnament(name));
    if (shorter.size() == name.size() || shorter.empty()) break;
    name = shorter;
  }
  return name;
}

// Chinese and Japanese menus append their mnemonic, as in `開く(&O)`. The size of one that starts the text, or 0.
template <class Unit>
std::size_t sizeOfAppendedMnemonic(View<Unit> text) {
  if (text.size() < 4 || !startsWith(text, "(&") || text[2] == '&') return 0;
  const std::size_t close = 2 + firstOf(text.substr(2)).size;
  return close < text.size() && text[close] == ')' ? close + 1 : 0;
}

template <class Unit>
std::basic_string<Unit> asDrawn(View<Unit> label) {
  label = label.substr(0, label.find('\t'));
  std::basic_string<Unit> drawn;
  drawn.reserve(label.size());
  for (std::size_t at = 0; at < label.size(); ++at) {
    if (const std::size_t appended = at > 0 ? sizeOfAppendedMnemonic(label.substr(at)) : 0) {
      at += appended - 1;
      continue;
    }
    if (label[at] == '&') ++at;
    if (at < label.size()) drawn += label[at];
  }
  return drawn;
}

}  // namespace

std::string withoutMnemonic(std::string_view label) { return asDrawn(label); }
std::u16string withoutMnemonic(std::u16string_view label) { return asDrawn(label); }

std::string_view withoutOrnaments(std::string_view label) { return withoutAllOrnaments(label); }
std::u16string_view withoutOrnaments(std::u16string_view label) { return withoutAllOrnaments(label); }

std::string asRead(std::string_view text) {
  std::string read;
  read.reserve(text.size());
  while (!text.empty()) {
    const auto [character, size] = firstOf(text);
    if (asRead(character) == character) {
      read.append(text.substr(0, size));
    } else {
      read += static_cast<char>(asRead(character));
    }
    text.remove_prefix(size);
  }
  return read;
}

}  // namespace uit::names
