#pragma once

#include <string>
#include <vector>

namespace uit {

// The words of --host or UIT_HOST. Spaces part them, except between quotes. Throws a BAD_INPUT Failure for an open one.
std::vector<std::string> hostCommandIn(std::string_view text);

}  // namespace uit
