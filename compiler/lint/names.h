// From a string of the app to the name that a script calls it by.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/model/names.h"

namespace uit::lint {

using names::withoutMnemonic;
std::string withoutMarkup(std::string_view text);
// The name rule, on normalised text.
std::string tidyName(std::string_view text);

// The English names that Qt itself gives to the buttons, fields and menu items of its dialogs and widgets.
std::span<const std::string_view> qtNames();

}  // namespace uit::lint
