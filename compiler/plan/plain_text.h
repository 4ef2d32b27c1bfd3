// Text as a recording's domain step holds it: itself, except for the few values that only a running test knows.
#pragma once

#include <string_view>

namespace uit::plan {

// The length of the {scratch}, {home}, {here}, {env("NAME")} or {secret("NAME")} that starts the text, or 0.
std::size_t insertionLength(std::string_view text);

}  // namespace uit::plan
