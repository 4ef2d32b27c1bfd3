#pragma once

#include <uit/value.h>

#include <string>

namespace uit {

// The time since 1970 of a day such as 2030-01-31, which a time and an offset from UTC may follow. Throws BAD_INPUT.
Duration dateIn(const std::string& text);

}  // namespace uit
