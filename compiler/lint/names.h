// From a string of the app to the name that a script calls it by. The probe does the same with Qt, in
// runtime/probe/core/text.cpp, and the compiler has no Qt.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace uit::lint {

// `&Save && Close\tCtrl+S` is drawn as `Save & Close`.
std::string withoutMnemonic(std::string_view text);
std::string withoutMarkup(std::string_view text);
// Drops shortcut suffixes, outer spaces, a closing colon or ellipsis and a wizard's arrows, unless nothing would be
// left.
std::string tidyName(std::string_view text);

// The English names that Qt itself gives to the buttons, fields and menu items of its dialogs and widgets.
std::span<const std::string_view> qtNames();

}  // namespace uit::lint
