// The name rule: from a label as the app holds it to the name that a script calls it by. The probe finds elements by
// it, lint looks for labels by it and fold compares targets by it. Each function takes UTF-8 and UTF-16, so that the
// probe need not convert every label that a search passes.
#pragma once

#include <string>
#include <string_view>

namespace uit::names {

// `&Save && Close\tCtrl+S` is drawn as `Save & Close`.
std::string withoutMnemonic(std::string_view label);
std::u16string withoutMnemonic(std::u16string_view label);

// Drops outer spaces, a shortcut in brackets, a closing colon or ellipsis and a wizard's arrows, unless nothing would
// be left.
std::string_view withoutOrnaments(std::string_view label);
std::u16string_view withoutOrnaments(std::u16string_view label);

// No-break spaces read as spaces, and line separators as line breaks.
constexpr char32_t asRead(char32_t character) {
  if (character == U'\u00A0' || character == U'\u202F') return U' ';
  return character == U'\u2028' ? U'\n' : character;
}
std::string asRead(std::string_view text);

// The form in which two names compare.
inline std::string tidy(std::string_view label) { return asRead(withoutOrnaments(label)); }

}  // namespace uit::names
